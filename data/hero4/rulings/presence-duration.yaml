name: How long a Presence Attack lasts
page: 170
rules: [presence-attacks]
kind: silence
problem: >-
  The table gives no end for the loss of DCV, and no loss of time for a cowed target.
decision: >-
  A cowed target loses a Phase, as an awed one does. Either has the lower DCV until the Phase after the lost one
  begins.
reason: >-
  A higher level should do no less than a lower one, and other changes to DCV last until a Phase begins.
