name: Senses and Sense Groups
page: 66
columns:
  name: {label: Sense}
  group: {label: Group}
rows:
  - {id: sight-group, name: Sight Group, group: Sight, is_group: true, aliases: [Sight Sense Group, all sight, visual group]}
  - {id: normal-sight, name: normal sight, group: Sight, aliases: [sight, vision, normal vision]}
  - {id: infrared-vision, name: Infrared Vision, group: Sight, aliases: [IR, IR Vision, infrared]}
  - {id: ultraviolet-vision, name: Ultraviolet Vision, group: Sight, aliases: [UV, UV Vision, ultraviolet]}
  - {id: hearing-group, name: Hearing Group, group: Hearing, is_group: true, aliases: [Hearing Sense Group, all hearing, Sound Group]}
  - {id: normal-hearing, name: normal hearing, group: Hearing, aliases: [hearing, sound]}
  - {id: ultrasonic-hearing, name: Ultrasonic Hearing, group: Hearing, aliases: [ultrasonic]}
  - {id: sonar, name: Sonar, group: Hearing, aliases: [Active Sonar]}
  - {id: radio-group, name: Radio Group, group: Radio, is_group: true, aliases: [Radio Sense Group, all radio]}
  - {id: radio-hearing, name: Radio Hearing, group: Radio, aliases: [radio, Radio Listen]}
  - {id: radio-transmit, name: Radio Listen and Transmit, group: Radio}
  - {id: high-range-radio, name: High Range Radio Hearing, group: Radio, aliases: [High Range Radio, HRRH]}
  - {id: radar, name: Radar, group: Radio, aliases: [Radar Sense]}
  - id: smell-taste-group
    name: Smell/Taste Group
    group: Smell/Taste
    is_group: true
    aliases: [Smell/Taste Sense Group, Smell Group, Smell Sense Group, Taste Group, Taste Sense Group]
  - {id: normal-smell, name: normal smell, group: Smell/Taste, aliases: [smell, scent]}
  - {id: discriminatory-smell, name: Discriminatory Smell, group: Smell/Taste}
  - {id: tracking-scent, name: Tracking Scent, group: Smell/Taste}
  - {id: normal-taste, name: normal taste, group: Smell/Taste, aliases: [taste]}
  - {id: discriminatory-taste, name: Discriminatory Taste, group: Smell/Taste}
  - {id: unusual-group, name: Unusual Group, group: Unusual, is_group: true, aliases: [Unusual Sense Group, Unusual Senses]}
  - {id: spatial-awareness, name: Spatial Awareness, group: Unusual}
  - {id: detect, name: a Detect, group: Unusual}
  - {id: n-ray-vision, name: N-Ray Vision, group: Unusual, aliases: [N-Ray, X-Ray Vision]}
  - {id: clairsentience, name: Clairsentience sense, group: Unusual, aliases: [Clairsentience]}
  - {id: mental-group, name: Mental Group, group: Mental, is_group: true, aliases: [Mental Sense Group, Mental Senses]}
  - {id: mind-scan, name: Mind Scan, group: Mental}
  - {id: mental-awareness, name: Mental Awareness, group: Mental}
  - {id: normal-touch, name: normal touch, group: None, aliases: [touch]}
