name: Shape of a hidden object
page: 179
columns:
  name: {label: The object is}
  modifier: {label: Hider's roll, format: signed}
rows:
  - {id: built-in, name: Part of the clothing, modifier: 2}
  - {id: bulky, name: Bulky or awkward, modifier: -2}
  - {id: malleable, name: Malleable, modifier: 1}
  - {id: very-malleable, name: Very malleable, modifier: 2}
