name: Gestures
page: 107
aliases: [Requires Gestures, Gest]
kind: limitation
value: -1/4
parts:
  throughout:
    name: Throughout
    shape: flag
    times: 2
    by_value: true
    says: [throughout, constant, throughout its duration]
    help: For a Constant Power that needs it all the while it is on.
