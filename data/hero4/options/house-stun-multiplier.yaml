name: STUN multiplier
kind: house
source: Combat and You
rule: killing-damage#stun-multiplier
book: The multiplier is 1d6-1, but at least 1.
summary: The multiplier is a plain 1d6-1, so it can be 0. You still take at least as much STUN as BODY.
changes:
  figures/killing-damage.lowest_multiplier: 0
