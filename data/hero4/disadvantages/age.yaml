name: Age
page: 118
example: Age 40+
writes: "Age {age}"
parts:
  age:
    name: age
    shape: choice
    required: true
    by_value: true
    grades:
      "40": {name: 40+, points: 5, says: [40+, over 40, 40+ years, 40 or older]}
      "60": {name: 60+, points: 10, says: [60+, over 60, 60+ years, 60 or older]}
