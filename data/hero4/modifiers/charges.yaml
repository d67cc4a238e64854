name: Charges
page: 102
aliases: [Limited Charges, Limited Uses]
kind: limitation
writes: "{charges}"
effects: {end: none, tags: [charges]}
parts:
  charges:
    name: number
    shape: count
    required: true
    standalone: true
    says: ["# Charges", "# Chg", "# ch", "# Chgs", "# uses", "# shots", "# Charges per day", "# Charges a day", "# uses per day",
           "# uses a day", "# times per day", "# times a day", "# Charges each"]
    help: With clips, the number in each.
  clips: {name: clips, shape: count, default: 1, says: ["# clips", "x# clips", "# magazines"]}
  continuing: {name: Continuing, shape: flag, says: [Continuing], help: Also say how long each lasts.}
  extra-phase:
    name: Lasting an extra Phase
    shape: flag
    says: [lasting an extra Phase, extra Phase, lasting 1 extra Phase, 1 extra Phase, lasting 2 Phases, 2 Phases]
  lasting:
    name: duration
    shape: time
    free: phase
    says: ["lasting #", "lasting # each", "lasts #", "# each", "# duration", "duration #", "#"]
  recoverable: {name: Recoverable, shape: flag}
shorthands:
  - {says: ["# Continuing Charges"], sets: {charges: "#", continuing: true}, standalone: true}
  - {says: ["# Recoverable Charges"], sets: {charges: "#", recoverable: true}, standalone: true}
  - says: ["# Recoverable Continuing Charges", "# Continuing Recoverable Charges"]
    sets: {charges: "#", continuing: true, recoverable: true}
    standalone: true
  - {says: ["# clips of #"], sets: {clips: "#", charges: "#"}, standalone: true}
  - {says: [once a day, once per day, single use], sets: {charges: 1}, standalone: true}
