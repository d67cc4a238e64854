name: Covering with a gun
kind: house
source: Combat and You
rule: covered
book: >-
  Any ranged attack can Cover, and some melee attacks; a distraction can free the target.
summary: >-
  Covering takes a gun. You deal the damage whenever you choose, with no new roll, and the guide gives the target no
  way out.
changes:
  maneuvers/covered.weapon: gun
