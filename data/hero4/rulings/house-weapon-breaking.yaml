name: When a charging weapon breaks
source: Combat and You
rules: [move-by, move-through]
kind: silence
problem: >-
  Combat and You breaks the weapon at three times its total damage, and says neither what that total is nor what is
  counted.
decision: >-
  Take the most BODY that the weapon's own dice can roll. It breaks once the BODY that it has taken, over any number
  of charges and with no defense, comes to three times that.
reason: >-
  Weapons have no STUN, and with added damage capped at double, no single charge could reach the figure.
