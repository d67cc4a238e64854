name: Poverty
page: 44
example: Poor
writes: "{income}"
parts:
  income:
    name: income
    shape: choice
    required: true
    by_value: true
    standalone: true
    grades:
      poor: {name: Poor, points: 5, says: [Poor, Money Poor]}
      destitute: {name: Destitute, points: 10, says: [Destitute, Money Destitute]}
