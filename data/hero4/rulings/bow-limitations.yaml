name: A bow's Limitations
page: 205
rules: [building-weapons]
kind: two-readings
problem: >-
  Concentrating at ½ DCV is worth -½ for a bow and -¼ elsewhere. A crossbow's full Phase is said to be halved, but is
  listed at the whole -½.
decision: >-
  The -½ holds within a bow's package only. The full Phase is -½, or -¼ for a weapon that can be carried loaded.
reason: >-
  That keeps both the printed package and the stated reason for halving.
