name: Instant Change
page: 74
category: special
duration: persistent
target: self
range: self
end: none
example: Instant Change (any clothes)
parts:
  clothes:
    name: clothes
    shape: choice
    default: one
    grades:
      one: {name: One set of clothes, points: 5, says: [one set of clothes, one set, one outfit, one costume, same clothes]}
      any:
        name: Any clothes
        points: 10
        says: [any clothes, any set of clothes, any clothing, any outfit, any costume, any set, any]
