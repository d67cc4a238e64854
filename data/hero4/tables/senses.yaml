name: Senses and Sense Groups
page: 66
columns:
  name: {label: Sense}
rows:
  - {id: sight-group, name: Sight Group, is_group: true, aliases: [Sight Sense Group, all sight]}
  - {id: normal-sight, name: normal sight, aliases: [sight, vision]}
  - {id: hearing-group, name: Hearing Group, is_group: true, aliases: [Hearing Sense Group, all hearing]}
  - {id: normal-hearing, name: normal hearing, aliases: [hearing]}
