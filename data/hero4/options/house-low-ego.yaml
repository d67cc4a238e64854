name: Low EGO
kind: house
source: Combat and You
rule: ego
book: Only the optional Wounding rule asks for an EGO Roll to fight on.
summary: With a low EGO it is hard to face long odds, and all but impossible to keep going when injured. The guide gives
  no figures.
mechanical: false
