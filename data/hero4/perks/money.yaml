name: Money
page: 44
aliases: [Wealth]
subject: Where it comes from
writes: "{level}"
example: Wealthy
parts:
  level:
    name: income level
    shape: choice
    standalone: true
    required: true
    by_value: true
    grades:
      middle-class: {name: Middle Class, points: 0}
      well-off: {name: Well Off, points: 5}
      wealthy: {name: Wealthy, points: 10, says: [Wealthy, Millionaire]}
      filthy-rich: {name: Filthy Rich, points: 15, says: [Filthy Rich, Billionaire]}
