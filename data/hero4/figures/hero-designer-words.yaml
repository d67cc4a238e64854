name: Hero Designer's words for options, senses and texts
source: Hero Designer, 5th edition template
# An option's id, as this edition would say it.
options: {EIGHT: "8", ELEVEN: "11", FOURTEEN: "14", 8ORLESS: "8", 11ORLESS: "11", 14ORLESS: "14", INCOMPENTENT: incompetent,
  DAMAGE1D6: 1d6, DAMAGE2D6: 2d6, DAMAGE3D6: 3d6, VERYCOMMON2: very-common, COMMON2: common, UNCOMMON2: uncommon,
  1TURN: turn, 1MINUTE: minute, FIVEMINUTES: 5-minutes, 1HOUR: hour, 1DAY: day, ONEDAY: day, 1WEEK: week, ONEWEEK: week,
  1MONTH: month, ONEMONTH: month, 1SEASON: season, ONESEASON: season, 1YEAR: year, ONEYEAR: year, FIVEYEARS: 5-years,
  1CENTURY: century, ONECENTURY: century, SIGHTGROUP: sight, HEARINGGROUP: hearing, RADIOGROUP: radio, SMELLGROUP: smell,
  MENTALGROUP: mental, UNUSUALGROUP: unusual}
# Steps that this edition's Time Chart lacks.
nearest: {20MINUTES: 5-minutes, TWENTYMINUTES: 5-minutes, 6HOURS: 5-hours, SIXHOURS: 5-hours}
senses: {SIGHTGROUP: sight-group, HEARINGGROUP: hearing-group, RADIOGROUP: radio-group, SMELLGROUP: smell-taste-group,
  MENTALGROUP: mental-group, UNUSUALGROUP: unusual-group, TOUCHGROUP: normal-touch, NORMALSIGHT: normal-sight,
  NORMALHEARING: normal-hearing, NORMALSMELL: normal-smell, NORMALTASTE: normal-taste, NORMALTOUCH: normal-touch,
  INFRAREDPERCEPTION: infrared-vision, ULTRAVIOLETPERCEPTION: ultraviolet-vision, NIGHTVISION: ultraviolet-vision,
  ULTRASONICPERCEPTION: ultrasonic-hearing, ACTIVESONAR: sonar, RADAR: radar, HRRP: high-range-radio,
  RADIOPERCEPTION: radio-hearing, SPATIALAWARENESS: spatial-awareness, NRAYPERCEPTION: n-ray-vision, DETECT: detect,
  MENTALAWARENESS: mental-awareness, MINDSCAN: mind-scan, IRPERCEPTION: infrared-vision, UVPERCEPTION: ultraviolet-vision,
  RADIOTRANSMISSION: radio-transmit, RADIOPERCEIVETRANSMIT: radio-transmit, CLAIRSENTIENCE: clairsentience}
pool_controls: {ZEROPHASE: [zero-phase], NOSKILLROLL: [no-skill-roll], COSMIC: [zero-phase, no-skill-roll]}
texts: {ALTERNATE_IDENTITIES: identity, PLAYER_NAME: player, BACKGROUND: background, PERSONALITY: personality, TACTICS: tactics,
  APPEARANCE: appearance, HAIR_COLOR: appearance, EYE_COLOR: appearance, HEIGHT: appearance, WEIGHT: appearance}
