name: Modifiers on a pool's control cost
page: 116
columns:
  name: {label: Modifier}
  value: {label: Value, format: signed}
# In `says`, * is any words. The first row that fits is taken, so the widest come last.
rows:
  - id: zero-phase
    name: Changes as a 0 Phase action
    value: 1
    says: ["* 0 phase *", "* zero phase *", "* no time *", "instant change *", "changes instantly"]
  - id: no-skill-roll
    name: No Skill Roll to change
    value: 1
    says: ["no skill roll *", "no roll *", "* needs no skill roll *", "* with no skill roll", "* without a skill roll"]
  - id: between-adventures
    name: Changes only between adventures
    value: -1/2
    says: ["* between adventures *", "* between scenarios *", "* days to change"]
  - id: no-choice
    name: No choice of how Powers change
    value: -1/2
    says: ["no choice *", "no say *", "no control over *", "* changes at random"]
  - id: restricted
    name: Restricted type of Powers
    value: -1/2
    says: ["restricted *", "limited special effect *", "limited sfx *", "limited class *", "limited type *", "only * powers", "* powers only"]
  - id: circumstance
    name: Changes only in a given circumstance
    value: -1/2
    says: ["* only change *", "* only changes *", "* only be changed *", "* change only *", "* changes only *", "* changed only *", "needs * to change *", "need * to change *", "must * to change *"]
