name: A companion past its owner is all at full price
page: 43
kind: reading
ruling: companion-past-owner
rule: followers
rules: [vehicles-and-bases]
summary: Once a companion's total passes its owner's, every one of its points costs the owner a point.
