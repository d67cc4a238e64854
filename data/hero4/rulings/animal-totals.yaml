name: The animals' sums
page: 196
rules: [animals]
kind: slip
problem: >-
  The lion's abilities add to 117, not the printed 122, and the bear's to 61, not 55. The horse's Disadvantages add to
  90, not 85, and its DCV omits its Growth.
decision: >-
  Each line stands as printed, and we add them up afresh. The horse's DCV includes its size.
reason: >-
  The lines are what is used in play.
