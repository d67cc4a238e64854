name: A defense that is only partly Hardened
page: 95
rules: [hardened, taking-damage]
kind: silence
problem: Each defense is Hardened by itself, but no rule covers a hit that meets both kinds at once.
decision: >-
  Armor Piercing halves the part that is not Hardened, and leaves the rest whole. Any Hardened defense that counts against
  the hit stops Penetrating; against a Killing Attack it must be resistant.
reason: Hardened protects only the defense that it was bought for, and Penetrating has no share that could be divided.
