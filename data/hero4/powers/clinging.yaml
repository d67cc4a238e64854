name: Clinging
page: 61
aliases: [Cling, Wall-Crawling]
category: standard
duration: persistent
target: self
range: self
end: none
base: 10
minimum: 10
example: Clinging, +15 STR
parts:
  strength:
    name: extra Clinging STR
    shape: count
    points: 1
    per: 3
    says: ["+# Clinging STR", "+# STR", "# extra STR"]
shorthands:
  - {says: [normal STR], sets: {}}
