name: Recovery while Knocked Out
page: 161
columns:
  stun: {label: STUN}
  state: {label: State}
  recovers: {label: Recovers}
rows:
  - {stun: 0 to -10, state: Aware but helpless, recovers: Every Phase and post-Segment 12}
  - {stun: -11 to -20, state: Out cold, recovers: Post-Segment 12 only}
  - {stun: -21 to -30, state: Out cold, recovers: Once a minute}
  - {stun: -31 or lower, state: Out cold, recovers: "When the GM says, after a long time"}
