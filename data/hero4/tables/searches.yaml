name: Searching a person
page: 179
columns:
  name: {label: Search}
  time: {label: Takes}
  modifier: {label: Searcher's roll, format: signed}
  most: {label: At best, format: signed}
rows:
  - {id: fast, name: Fast patdown, time: 1 Phase, modifier: 0}
  - {id: thorough, name: Thorough patdown, time: 1 Turn, modifier: 2}
  - {id: strip, name: Strip search, time: 1 minute or more, modifier: 3, most: 5}
