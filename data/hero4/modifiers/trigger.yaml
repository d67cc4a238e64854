name: Trigger
page: 98
aliases: [Triggered]
kind: advantage
subject: What sets it off
parts:
  kind:
    name: kind of Trigger
    shape: choice
    default: set
    by_value: true
    grades:
      set: {name: One set condition, value: 1/4, says: [one set condition, one set Trigger, set, fixed, single, one condition]}
      variable:
        name: A changeable condition
        value: 1/2
        says: [changeable, variable, can be changed, can change, changeable condition, any condition, any]
