name: Extra Time
page: 104
aliases: [Takes Extra Time, Requires Extra Time]
kind: limitation
value: -1/2
parts:
  time: {name: time, shape: time, free: phase, value: -1/2, required: true, by_value: true, says: ["#", "takes #"]}
  start-up:
    name: Only to start
    shape: flag
    times: 1/2
    by_value: true
    says: [only to start, start-up, startup, start-up only, startup only, only to start up, to start, only to activate,
           to activate, only to turn on]
    help: Once running, it can be used every Phase.
shorthands:
  - {says: [1 Full Phase], sets: {time: phase}}
  - {says: [Full Turn, 1 Full Turn, Extra Turn], sets: {time: turn}}
  - {says: [Full Phase, takes a Full Phase, requires a Full Phase], sets: {time: phase}, standalone: true}
