name: The rolls of a grapple
rules: [hb-grappling]
problem: The chapter names no dice for overpowering, and no bonuses for the grab.
decision: >-
  Each side rolls 3d8 to overpower. The grab adds what any Basic Attack does, with grappling Skills and Flairs as its
  Skill; size counts only in overpowering. The tool takes other dice, and can add size to the grab or leave the Hero's
  own bonuses out of it.
reason: Opposed checks use 3d8, and a grapple is called a Basic Attack.
