name: Stunned before Knocked Out
kind: house
source: Combat and You
rule: knockout
rules: [stun, stunning]
book: At 0 STUN or less you are Knocked Out and hits do double STUN, though you stay aware down to -10.
summary: 'From 0 to -10 STUN you are Stunned: DCV 0, but not Knocked Out. At -11 or lower you are Knocked Out, and you
  stay so until your STUN is above 0. You wake with END equal to your STUN.'
changes:
  figures/knockout.out_at: -11
