name: Gratis Recovery
kind: house
source: Combat and You
rule: recovery
rules: [knockout, rec]
book: You recover only post-Segment 12 or by spending a Phase, and a deep Knockout slows that from the start.
summary: Knocked Out at -11 STUN or lower, you get one free Recovery at your next Phase or post-Segment 12, whichever
  is sooner. Only then does your STUN set how often you recover.
