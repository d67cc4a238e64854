name: What limits a shotgun
page: 201
rules: [weapons]
kind: lost-text
problem: >-
  The footnote on shotguns breaks off after Reduced Penetration.
decision: >-
  Shotguns have both Reduced Penetration and Reduced by Range.
reason: >-
  The entry for Reduced Penetration (p. 110) names that pair for shotguns.
