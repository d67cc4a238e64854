name: Grab
kind: house
source: Combat and You
rule: grab
rules: [martial-grab, grab-by]
book: >-
  Only Casual STR resists at once, a throw does plain STR damage, and going for a weapon costs a further -2 OCV.
summary: >-
  The target rolls to escape at once, with full STR. If that fails, you may squeeze for STR damage with no Attack
  Roll, or throw as with a Martial Throw, which adds velocity dice and leaves the target prone. Going for a held
  object costs no further OCV, and it is yours unless that roll succeeds.
changes:
  figures/maneuver-details.grab_weapon_ocv: 0
