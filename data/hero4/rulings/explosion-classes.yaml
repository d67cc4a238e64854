name: What an Explosion loses with distance
page: 94
rules: [explosion]
kind: two-readings
problem: >-
  A lost Damage Class is given as one normal die or 5 Active Points. These differ once a Power has Advantages, and no
  example covers other dice or a slower fade.
decision: >-
  Normal, killing and NND dice step down the Damage Class table. Any other Power loses 5 base points a step, and keeps
  the whole and half dice still paid for. A slower fade takes its step only after each full interval.
reason: >-
  The book's example loses a whole die an inch although Explosion itself has raised the Active Points of each die.
