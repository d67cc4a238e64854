name: Hero Designer's Disadvantages
source: Hero Designer, 5th edition template
rows:
  ACCIDENTALCHANGE:
    to: disadvantage/accidental-change
    adders: {CIRCUMSTANCES: &often {frequency: $option}, CHANCETOCHANGE.INFREQUENT: {roll: "8"}, CHANCETOCHANGE.FREQUENT: {roll: "11"},
      CHANCETOCHANGE.VERYFREQUENT: {roll: "14"}}
  AGE: {to: disadvantage/age, sets: {age: $option}}
  NCM: {to: disadvantage/normal-characteristic-maxima}
  DEPENDENCE: {to: disadvantage/dependence, adders: {EFFECT: {dice: $option}, SUBSTANCE: *often, TIME: {interval: $option}}}
  DEPENDENTNPC:
    to: disadvantage/dependent-npc
    adders: {APPEARANCE: &roll {roll: $option}, USEFULNESS: {competence: $option}, USEFULNESS.SLIGHTLY: {competence: less}}
  DISTINCTIVEFEATURES:
    to: disadvantage/distinctive-features
    adders: {CONCEALABILITY: {concealability: $option}, REACTION: {reaction: $option}, REACTION.ALWAYS: {reaction: major}}
  ENRAGED:
    to: disadvantage/berserk
    sets: {enraged: true}
    adders: {CIRCUMSTANCES: *often, CHANCETOGO: *roll, CHANCETORECOVER: {recover: $option}, BERSERK: {enraged: false}}
    changed: Berserk adds no points here, and Enraged is worth half of it.
  HUNTED:
    to: disadvantage/hunted
    adders:
      APPEARANCE: *roll
      CAPABILITIES: {power: $option}
      LIMITED: {limited-area: true}
      MOTIVATION.MILD: {mild: true}
      MOTIVATION.WATCHING: {watched: true, changed: Being only watched halves the points here.}
  MONEYDISAD: {to: disadvantage/poverty, adders: {LEVEL: {income: $option}}}
  PHYSICALLIMITATION: {to: disadvantage/physical-limitation, adders: {OCCURS: {occurs: $option}, IMPAIRS: {impairs: $option}}}
  PSYCHOLOGICALLIMITATION: {to: disadvantage/psychological-limitation, adders: {SITUATION: *often, INTENSITY: {intensity: $option}}}
  REPUTATION: {to: disadvantage/reputation, adders: {RECOGNIZED: *roll, RECOGNIZED.ALWAYS: {roll: "14"}}}
  RIVALRY:
    to: disadvantage/rivalry
    adders: {SITUATION: {contest: $option}, SITUATION.AND: {contest: both}, POWER.MORE: {superior: true}, POWER.LOTS: {superior: true}}
  SOCIALLIMITATION: {if_named: {secret id: SECRET_IDENTITY, public id: PUBLIC_IDENTITY}}
  SECRET_IDENTITY: {to: disadvantage/secret-identity, adders: {"*": {}}, changed: &own It is a Disadvantage of its own here with a set value.}
  PUBLIC_IDENTITY: {to: disadvantage/public-identity, adders: {"*": {}}, changed: *own}
  SUSCEPTIBILITY:
    to: disadvantage/susceptibility
    adders: {DICE: {dice: $option}, CONDITION: *often, DAMAGE: {interval: $option}, DAMAGE.INSTANT: {instant: true}}
  UNLUCK: {to: disadvantage/unluck, sets: {dice: $dice}, rate: 5}
  VULNERABILITY:
    to: disadvantage/vulnerability
    adders:
      ATTACK: *often
      MULTIPLIER.HALFSTUN: {damage: stun}
      MULTIPLIER.HALFBODY: {damage: body}
      MULTIPLIER.HALFEFFECT: {damage: effect}
      MULTIPLIER.TWICESTUN: {multiplier: double, damage: stun}
      MULTIPLIER.TWICEBODY: {multiplier: double, damage: body}
      MULTIPLIER.TWICEEFFECT: {multiplier: double, damage: effect}
