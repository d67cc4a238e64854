name: Leaping to land
page: 176
rule: falling#leaping
summary: A character who is ready for a landing takes an upward leap off the velocity of the fall.
