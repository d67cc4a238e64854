name: Hero Designer's Advantages and Limitations
source: Hero Designer, 5th edition template
rows:
  ACTIVATIONROLL: {to: activation, sets: {roll: $count}, adders: {BURNOUT: {failure: burnout}, JAMMED: {failure: jammed}}}
  AFFECTSDESOLID: {to: affects-desolidified, options: &any {"*": {}}}
  AOE:
    to: area-effect
    sets: {shape: $option}
    keeps: true
    adders: {DOUBLEAREA: &larger {multiple: $doubled}, DOUBLELENGTH: *larger, SELECTIVETARGET: {targets: selective},
      NONSELECTIVETARGET: {targets: nonselective}}
  ARMORPIERCING: {to: armor-piercing, sets: &levels {levels: $at-least-one}, rate: 1/2}
  AUTOFIRE:
    to: autofire
    keeps: true
    options: {TWO: {shots: 2}, THREE: {shots: 3}, FIVE: {shots: 5}}
    adders: {DOUBLE: {shots: $five-doubled}, ODDPOWER: {}}
  AVLD: {to: attack-versus-limited-defense}
  BOECV: {to: based-on-ecv, keeps: true, options: {MENTAL: {defense: mental}, STANDARD: {defense: usual}}}
  CHARGES:
    to: charges
    sets: {charges: $count}
    keeps: true
    adders:
      CLIPS: {clips: $doubled}
      CONTINUING: {continuing: true, lasting: $option}
      CONTINUING.EXTRAPHASE: {continuing: true, extra-phase: true}
  CONCENTRATION: {to: concentrate, sets: {dcv: $option}, adders: {CONTINUOUSCONCENTRATION: &throughout {throughout: true}}}
  COSTSEND: {to: costs-end, options: {EVERYPHASE: {}, "": {}}}
  DIFFICULTTODISPEL: {to: difficult-to-dispel, sets: {multiple: $doubled}, rate: 1/4}
  DOUBLEKB: {to: double-knockback, options: {TWOTIMES: {}, "": {}}}
  ENDRESERVEOREND: {to: either-end-source}
  EXPLOSION: {to: explosion, sets: {fade: $at-least-one}, options: {NORMAL: {}, "": {}}, keeps: true}
  EXTRATIME: {to: extra-time, sets: {time: $option}, adders: {ACTIVATEONLY: {start-up: true}},
    options: {FULL: {time: phase}, PHASE: {to: ""}, SEGMENT: {to: ""}, EXTRA: {to: ""}, "*": {}}}
  FOCUS:
    to: focus
    sets: {kind: $option}
    keeps: true
    adders:
      MOBILITY: {mobility: $option}
      BREAKABILITY.FRAGILE: {fragile: true}
      BREAKABILITY.UNBREAKABLE: {durability: unbreakable}
      EXPENDABILITY.EASY: {expendable: true, replacement: easy}
      EXPENDABILITY.DIFFICULT: {expendable: true, replacement: hard}
      EXPENDABILITY.VERYDIFFICULT: {expendable: true, replacement: very-hard}
      EXPENDABILITY.EXTREMELYDIFFICULT: {expendable: true, replacement: dangerous}
  HARDENED: {to: hardened, sets: *levels, rate: 1/4}
  HOLEINTHEMIDDLE: {to: hole-in-the-middle, sets: {kind: $option}}
  INCANTATIONS: {to: incantations, adders: {CONSTANT: *throughout}}
  INCREASEDEND: {to: increased-endurance, options: {2X: {multiple: x2}, 3X: {multiple: x3}, 4X: {multiple: x4}, 5X: {multiple: x5},
    6X: {multiple: x6}, 7X: {multiple: x7}, 8X: {multiple: x8}, 9X: {multiple: x9}, 10X: {multiple: x10}}}
  INCREASEDMAXRANGE: {to: increased-maximum-range, sets: {multiple: $fivefold}, rate: 1/4}
  INCREASEDSTUNMULTIPLIER: {to: increased-stun-multiplier, sets: *levels, rate: 1/4}
  INDIRECT: {to: indirect, options: {SAMEAWAY: {origin: fixed}, ANYAWAY: {origin: anywhere}, ANYANY: {origin: any-direction}}}
  INVISIBLE: {to: invisible-power-effects, sets: {extent: $option}, options: {SINGLE: {extent: one}, TOUCH: {extent: one}, "*": {}}}
  LIMITEDPOWER: {options: {NOSTUN: {to: does-no-stun}}, is_custom: true}
  CONDITIONALPOWER: {is_custom: true}
  MODIFIER: {is_custom: true}
  GENERIC_OBJECT: {is_custom: true}
  MEGASCALE: {rate: 1/4}
  CUMULATIVE: {rate: 1/4}
  NND: {to: no-normal-defense, options: *any}
  NOKB: {to: no-knockback}
  NORANGEMODIFIER: {to: no-range-penalty}
  NOSTRBONUS: {}
  OIHID: {to: only-in-hero-id}
  PENETRATING: {to: penetrating, spends_levels: true, rate: 1/2}
  RANGED: {to: ranged, options: {RANGED: {}, "": {}}}
  REDUCEDEND: {to: reduced-endurance, options: {HALFEND: {level: half}, ZERO: {level: zero}}}
  REQUIRESASKILLROLL: {to: requires-a-skill-roll, options: {BASICRSR: {}, "": {}}}
  SIDEEFFECTS: {to: side-effects, options: {MAJOR: {size: half}, EXTREME: {size: full}}}
  STICKY: {to: sticky, options: {STANDARD: {}, "": {}}}
  TRANSDIMENSIONAL: {to: transdimensional, sets: {reach: $option}, options: {SINGLE: {reach: one}, "*": {}}}
  TRIGGER: {to: trigger, sets: {kind: $option}, keeps: true}
  UOO:
    to: usable-by-others
    options: {UBO: {sharing: lent}, SIMULTANEOUSLY: {sharing: shared}}
    if_named: {as attack: USABLE_AS_ATTACK}
    adders: {TARGETS: {others: $doubled}}
  USABLE_AS_ATTACK: {to: usable-against-others, options: *any, adders: {TARGETS: {mass: $doubled}}}
  VARIABLEADVANTAGE: {to: variable-advantage, sets: {allowance: $nth}, rate: 1/2}
  VARIABLELIMITATIONS: {to: variable-limitations, sets: {total: $nth}, rate: -1/4}
  VARIABLESFX: {to: variable-special-effects, sets: {breadth: $option}}
