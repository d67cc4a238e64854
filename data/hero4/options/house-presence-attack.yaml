name: Time and effect of a Presence Attack
kind: house
source: Combat and You
rule: presence-attacks
book: >-
  It takes no time, and costs the target time and DCV by a table.
summary: >-
  A Presence Attack is a 0 Phase action. A target beaten by enough may lose OCV or flee. The guide has no figures for
  this, so the GM decides, with the book's levels as a measure.
