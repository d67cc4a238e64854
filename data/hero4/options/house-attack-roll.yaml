name: The Attack Roll
kind: house
source: Combat and You
rule: attack-roll
book: You hit on a roll of 11 + OCV - DCV or less.
summary: 'Roll 3d6, take off your OCV and add the target''s DCV: 11 or less hits. The odds are the same as the book''s.'
mechanical: false
