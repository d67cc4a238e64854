name: Activation
page: 101
aliases: [Activation Roll, Act, Act Roll, Activate, Activates, Activ]
kind: limitation
writes: Activation {roll}
parts:
  roll: {name: roll, shape: count, required: true, least: 8, most: 15, says: ["#-", "# or less", "#<"]}
  failure:
    name: kind of failure
    shape: choice
    standalone: true
    grades:
      burnout: {name: Burnout, says: [Burnout, Burn Out, Burns Out, Burnout Roll]}
      jammed: {name: Jammed, value: -1/2, says: [Jammed, Jam, Jamming, Jammed Roll]}
