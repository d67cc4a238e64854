name: The duration of Movement Powers
page: 57
rules: [movement-powers, flight]
kind: no-number
problem: The Power List marks every Movement Power as Persistent, but the rule on durations names Flight as Constant.
decision: Those that cost END are Constant. Gliding, which costs none, is Persistent.
reason: Any Power that costs END stops when its user is Stunned or Knocked Out.
