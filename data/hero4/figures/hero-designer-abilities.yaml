name: Hero Designer's Skills, Perks, Talents and Powers
source: Hero Designer, 5th edition template
# Keyed by XMLID. One that is absent goes to the ability of the same name. The manual's page on these files gives the keys.
rows:
  # Skills
  COMBAT_LEVELS:
    to: skill/combat-skill-levels
    sets: {count: $LEVELS}
    options:
      SINGLE: {scope: single}
      SINGLESTRIKE: {scope: single}
      SINGLESINGLE: {scope: single, changed: The narrowest level here is the one with a single attack.}
      TIGHT: {scope: tight}
      STRIKE: {scope: tight}
      MARTIAL: {scope: tight}
      MAGIC: {scope: tight}
      BROAD: {scope: related}
      MENTAL: {scope: related}
      HTH: {scope: hand-to-hand}
      RANGED: {scope: ranged}
      DCV: {scope: dcv}
      DCVWITHHTHANDRANGEDCOMBAT: {scope: dcv}
      ALL: {scope: all}
    rates: {HTHDCV: 4, DECV: 4, TWOOCV: 5, TWODCV: 5, HTHRANGED: 6, HTHMENTAL: 6, MENTALRANGED: 6}
  SKILL_LEVELS:
    to: skill/skill-levels
    sets: {count: $LEVELS}
    options: {CHARACTERISTIC: {scope: single}, SINGLEMOVEMENT: {scope: single}, ALLMOVEMENT: {scope: three},
      RELATED: {scope: three}, SIMILAR: {scope: group}, OVERALL: {scope: overall}}
    rates: {NONCOMBAT: 8}
  PENALTY_SKILL_LEVELS: {if_named: {range: RANGE_LEVELS}, rates: {SINGLE: 3/2, TIGHT: 2, ALL: 3}}
  RANGE_LEVELS: {to: skill/range-skill-levels, sets: {count: $LEVELS, scope: $option}}
  KNOWLEDGE_SKILL:
    to: skill/knowledge
    options: {AREA: {to: skill/area-knowledge}, CITY: {to: skill/city-knowledge}, CULTURAL: {to: skill/culture-knowledge}, "*": {}}
  SCIENCE_SKILL: {to: skill/science}
  LANGUAGES:
    to: skill/languages
    sets: {fluency: $option}
    options: {ACCENT: {fluency: complete}, "*": {}}
    adders: {NATIVE_TONGUE: {fluency: native}}
  PARAMEDICS: {to: skill/paramedic}
  LIPREADING: {to: skill/lip-reading}
  POWERSKILL: {to: skill/power-skill}
  CHARM: {to: skill/seduction}
  SURVIVAL: {to: skill/survival, adders: {"*": {}}, changed: &whole It is one Skill here and is not bought by category.}
  NAVIGATION: {to: skill/navigation, adders: {"*": {}}, changed: *whole}
  GAMBLING: {to: skill/gambling, adders: {"*": {}}, changed: *whole}
  FORGERY: {to: skill/forgery, adders: {"*": {}}, changed: *whole}
  ANIMAL_HANDLER: {to: skill/animal-handler, adders: {"*": {}}, changed: *whole}
  WEAPONSMITH: {to: skill/weaponsmith, adders: {"*": {other: 1}}}
  TRANSPORT_FAMILIARITY:
    to: skill/transport-familiarity
    adders:
      COMMONMOTORIZED: {small-ground-vehicles: true, large-ground-vehicles: true}
      SMALLMOTORIZED: {small-ground-vehicles: true}
      LARGEMOTORIZED: {large-ground-vehicles: true}
      TRACKEDMILITARY: {tracked-vehicles: true}
      SMALLPLANES: {planes: true}
      LARGEPLANES: {planes: true}
      COMBATAIRCRAFT: {planes: true}
      EQUINES: {horses: true}
      EVERYMAN: {free: true}
      "*": {other: 1}
  WEAPON_FAMILIARITY: {to: skill/weapon-familiarity, adders: {LMGS: {autofire-weapons: true}, "*": {other: 1}}}
  WEAPON_ELEMENT: {to: skill/weapon-element, adders: {"*": {other: 1}}}
  EXTRADC: {to: skill/martial-damage-classes, sets: {count: $LEVELS}}
  RANGEDDC: {rate: 4}
  DEFENSE_MANEUVER: {to: talent/defense-maneuver, options: {"*": {}}, changed: It is a Talent here and has no grades.}
  FAST_DRAW: {to: talent/fast-draw}
  TEAMWORK: {rate: 2}
  ANALYZE: {rate: 2}
  CUSTOMSKILL: {rate: 1}
  # Perks
  CONTACT:
    to: perk/contact
    sets: {levels: $past-two, familiarity: $just-one}
    adders: {USEFUL: {useful: very}, USEFUL.VERYUSEFUL: {useful: very}, USEFUL.EXTREMELYUSEFUL: {useful: extremely}}
    rate: 1
  FAVOR: {to: perk/favors}
  FOLLOWER: {to: perk/followers, sets: {base: $BASEPOINTS, disadvantages: $DISADPOINTS, copies: $NUMBER}}
  VEHICLE_BASE:
    to: perk/vehicles-and-bases
    sets: {base: $BASEPOINTS, disadvantages: $DISADPOINTS, copies: $NUMBER, kind: vehicle}
    changed: The file does not tell a vehicle from a base, so it is taken to be a vehicle.
  MONEY: {to: perk/money, sets: {level: $option}}
  FRINGE_BENEFIT: {to: perk/fringe-benefits, sets: {points: $cost}, adders: {"*": {}}}
  REPUTATION: {rate: 1}
  CUSTOMPERK: {rate: 1}
  # Talents
  ABSOLUTE_RANGE_SENSE: {}
  AMBIDEXTERITY: {to: talent/ambidexterity, options: {"*": {}}, changed: It has no grades here.}
  COMBAT_LUCK: {rate: 6}
  LIGHTNING_REFLEXES_ALL: {rate: 3/2}
  LIGHTNING_REFLEXES_SINGLE: {rate: 1}
  RESISTANCE: {to: talent/resistance, sets: {bonus: $LEVELS}}
  DANGER_SENSE:
    to: talent/danger-sense
    changed: Its roll and its grades are priced differently here.
    adders:
      SENSITIVITY.OUT_OF_COMBAT: {out_of_combat: true}
      SENSITIVITY.ANY_DANGER: {any_danger: true}
      AREA.IMMEDIATE_VICINITY: {reach: vicinity}
      AREA.GENERAL_AREA: {reach: general}
      AREA.ANY_AREA: {reach: any}
  FINDWEAKNESS: {to: talent/find-weakness, sets: {attacks: $option}, options: {SINGLE: {attacks: one}, RELATEDGROUP: {attacks: group}, "*": {}}}
  LUCK: {to: talent/luck, sets: {dice: $dice}, rate: 5}
  CUSTOMTALENT: {rate: 1}
  # Attacks
  ENERGYBLAST: {to: power/energy-blast, sets: &attack {dice: $dice, "defense?": $input}, rate: 5}
  HKA: {to: power/hand-to-hand-killing-attack, sets: *attack, rate: 15}
  RKA: {to: power/ranged-killing-attack, sets: *attack, rate: 15}
  HANDTOHANDATTACK:
    to: power/hand-to-hand-attack
    sets: &dice {dice: $dice}
    adders: {HANDTOHANDATTACK: {}}
    changed: Its dice are cheaper here, and it takes no Limitation of its own.
    rate: 5
  EGOATTACK: {to: power/ego-attack, sets: *dice, rate: 10}
  ENTANGLE: {to: power/entangle, sets: *dice, senses: senses, rate: 10, adders: {NODEFENSE: {no-defense: true}, ONEBODY: {one-body: true},
    TAKESNODAMAGE.ALL: {attacks: transparent}, BOTHDAMAGE: {attacks: both}}}
  FLASH: {to: power/flash, sets: *dice, senses: senses, rate: 5, changed: Each die costs more here and blinds for Phases instead of Segments.}
  TELEKINESIS: {to: power/telekinesis, sets: {str: $LEVELS}, rate: 3/2}
  TRANSFORM:
    to: power/transform
    sets: {dice: $dice, degree: $option}
    adders: {IMPROVEDTARGETGROUP: {result: $option}}
    changed: It is all or nothing here, unless it is bought Cumulative.
    rates: {COSMETIC: 5, MINOR: 10, MAJOR: 15}
  MINDCONTROL: {to: power/mind-control, sets: *dice, adders: {SETEFFECT: {single-command: true}}, rate: 5}
  MENTALILLUSIONS: {to: power/mental-illusions, sets: *dice, rate: 5}
  TELEPATHY: {to: power/telepathy, sets: *dice, rate: 5}
  MINDSCAN: {to: power/mind-scan, sets: *dice, adders: {ECVBONUS: {attack-roll: $LEVELS}}, rate: 5}
  MINDLINK: {to: power/mind-link, sets: {with: $option}, adders: {NUMBERMINDS: {minds: $doubled}, ONLYWITHMINDLINK: {mutual: true}}}
  # Adjustment Powers
  AID:
    to: power/aid
    sets: *dice
    rate: 10
    changed: It is cheaper here, costs END, and also restores lost points.
    adders:
      INCREASEDMAX: &maximum {maximum: $LEVELS}
      DELAYEDRETURNRATE: {fade: $option}
      ONLYTOSTARTING: {restore-only: true}
      VARIABLEEFFECT.ONE: &one {scope: any-one}
      VARIABLEEFFECT.ALL: &all {scope: all}
  HEALING:
    to: power/aid
    sets: {dice: $dice, restore-only: true}
    if_has: {REGENEXTRATIME: HEALING_AS_REGENERATION}
    changed: Healing is bought here as Aid that only restores.
    adders: &scope {VARIABLEEFFECT.ONE: *one, VARIABLEEFFECT.ALL: *all}
    rate: 10
  HEALING_AS_REGENERATION:
    to: power/regeneration
    sets: {body: $LEVELS}
    adders: {REGENEXTRATIME: {rate: $option}, REDUCEDEND: {}, PERSISTENT: {}, SELFONLY: {}}
    changed: Regeneration is a Power of its own here, and needs none of the modifiers that make it out of Healing.
    rate: 10
  SUCCOR: {rate: 5}
  ABSORPTION: {to: power/absorption, sets: {dice: $dice, against: $option}, rate: 5,
    adders: {<<: *scope, INCREASEDMAX: *maximum, DELAYEDRETURNRATE: {fade: $option}}}
  DRAIN: {to: power/drain, sets: *dice, adders: {<<: *scope, DELAYEDRETURNRATE: {return: $option}}, rate: 10}
  TRANSFER: {to: power/transfer, sets: *dice, adders: {<<: *scope, INCREASEDMAX: *maximum, DELAYEDRETURNRATE: {return: $option}, DELAYEDRETURNRATE2: {return: $option}}, rate: 15}
  DISPEL: {to: power/dispel, sets: *dice, adders: *scope, rate: 3}
  SUPPRESS: {to: power/suppress, sets: *dice, adders: *scope, rate: 5}
  # Defenses
  ARMOR: {to: power/armor, sets: &defense {pd: $PDLEVELS, ed: $EDLEVELS}, rate: 3/2, unmatched: &exotic [MDLEVELS, POWDLEVELS, FDLEVELS]}
  FORCEFIELD: {to: power/force-field, sets: *defense, rate: 1, unmatched: *exotic}
  DAMAGERESISTANCE: {to: power/damage-resistance, sets: *defense, rate: 1/2, unmatched: *exotic}
  FORCEWALL: {to: power/force-wall, sets: *defense, senses: opaque, rate: 5/2, unmatched: [MDLEVELS, POWDLEVELS, FDLEVELS, LENGTHLEVELS, HEIGHTLEVELS]}
  DAMAGEREDUCTION:
    to: power/damage-reduction
    sets: {kind: $input}
    options:
      LVL25NORMAL: {share: "25"}
      LVL50NORMAL: {share: "50"}
      LVL75NORMAL: {share: "75"}
      LVL25RESISTANT: {share: "25", resistant: true}
      LVL50RESISTANT: {share: "50", resistant: true}
      LVL75RESISTANT: {share: "75", resistant: true}
      LVL25MENTAL: {share: "25", kind: mental}
      LVL50MENTAL: {share: "50", kind: mental}
      LVL75MENTAL: {share: "75", kind: mental}
  FLASHDEFENSE: {to: power/flash-defense, sets: {points: $LEVELS, group: $option}, rate: 1}
  MENTALDEFENSE: {to: power/mental-defense, sets: &points {points: $LEVELS}, rate: 1}
  POWERDEFENSE: {to: power/power-defense, sets: *points, rate: 1}
  LACKOFWEAKNESS: {to: power/lack-of-weakness, sets: *points, options: {"*": {}}, rate: 1}
  KBRESISTANCE: {to: power/knockback-resistance, sets: &inches {inches: $LEVELS}, rate: 2}
  MISSILEDEFLECTION:
    to: power/missile-deflection
    sets: {missiles: $option}
    options: {ANY: {missiles: all}, "*": {}}
    adders: {REFLECTION: {reflection: true}, RANGED: {others: ranged}, RANGED.ADJACENT: {others: adjacent}}
  LIFESUPPORT:
    to: power/life-support
    changed: Its protections are grouped and priced differently here.
    adders:
      SELFCONTAINEDBREATHING: {self-contained: true}
      EXPANDEDBREATHING: {other-medium: 1}
      HIGHPRESSURE: {vacuum: true}
      LOWPRESSUREVACUUM: {vacuum: true}
      HIGHRADIATION: {radiation: true}
      INTENSECOLD: {heat-cold: true}
      INTENSEHEAT: {heat-cold: true}
      EATING: {no-food: true}
      SLEEPING: {no-food: true}
      LONGEVITY: {aging: true}
      IMMUNITY.ALLDISEASE: {disease: true}
  # Movement
  FLIGHT: {to: power/flight, sets: *inches, adders: &moving {IMPROVEDNONCOMBAT: {noncombat: $twice-doubled}}, rate: 2}
  RUNNING: {to: power/running, sets: *inches, adders: *moving, rate: 2}
  SWIMMING: {to: power/swimming, sets: *inches, adders: *moving, rate: 1}
  LEAPING: {to: power/superleap, sets: *inches, adders: *moving, rate: 1}
  GLIDING: {to: power/gliding, sets: *inches, adders: *moving, rate: 1}
  SWINGING: {to: power/swinging, sets: *inches, adders: *moving, rate: 1}
  TUNNELING: {to: power/tunneling, sets: *inches, adders: {<<: *moving, DEFBONUS: {extra-defense: $LEVELS}, FILLIN: {fills-in: true}}, rate: 5}
  TELEPORTATION:
    to: power/teleportation
    sets: *inches
    adders: {IMPROVEDNONCOMBAT: {noncombat: $twice-doubled}, INCREASEDMASS: {mass: $doubled}}
    changed: It has no free noncombat multiple here.
    rate: 2
  FIXEDLOCATION: {rate: 1}
  FLOATINGLOCATION: {rate: 5}
  FTL: {to: power/faster-than-light-travel, sets: {speed: $doubled}, rate: 2}
  EXTRADIMENSIONALMOVEMENT:
    to: power/extra-dimensional-movement
    adders: {INCREASEDWEIGHT: {mass: $doubled}}
    changed: It is not graded by where it arrives here.
    options:
      SINGLE: {reach: one}
      SINGLEANY: {reach: one}
      SINGLECORRESPOND: {reach: one}
      RELATEDGROUP: {reach: group}
      RELATEDGROUPSINGLE: {reach: group}
      RELATEDGROUPCORRESPOND: {reach: group}
      ANY: {reach: any}
      ANYSINGLE: {reach: any}
      ANYCORRESPOND: {reach: any}
      SINGLETIME: {time: true}
      SINGLETIMESINGLE: {time: true}
      SINGLETIMEGROUP: {time: true}
      SINGLETIMEANY: {time: true}
      GROUPTIME: {time: true}
      GROUPTIMESINGLE: {time: true}
      GROUPTIMEGROUP: {time: true}
      GROUPTIMEANY: {time: true}
      ALLTIME: {time: true}
      ALLTIMESINGLE: {time: true}
      ALLTIMEGROUP: {time: true}
      ALLTIMEANY: {time: true}
  # The body
  GROWTH: {to: power/growth, sets: &levels {levels: $LEVELS}, rate: 5}
  SHRINKING: {to: power/shrinking, sets: *levels, rate: 10}
  DENSITYINCREASE: {to: power/density-increase, sets: *levels, rate: 5}
  STRETCHING: {to: power/stretching, sets: *inches, rate: 5}
  CLINGING: {to: power/clinging, sets: {strength: $LEVELS}, rate: 1/3}
  EXTRALIMBS: {to: power/extra-limbs, spends_levels: true}
  SHAPESHIFT: {to: power/shape-shift, options: {"*": {}}, changed: It is not bought by sense here.,
    adders: {SHAPES: {shapes: $option}, SHAPES.LIMITED: {shapes: group}, SHAPES.4: {shapes: group}}}
  MULTIFORM: {to: power/multiform, sets: *points, changed: Each further form is paid for by itself here., rate: 1/5}
  DUPLICATION: {to: power/duplication, sets: {points: $POINTS}, unmatched: [NUMBER], changed: Each duplicate is paid for by itself here.}
  SUMMON: {to: power/summon, sets: *points, adders: {INCREASETOTAL: {creatures: $doubled}}, rate: 1/5}
  ENDURANCERESERVE: {to: power/end-reserve, sets: {end: $LEVELS}, adders: {ENDURANCERESERVEREC: {rec: $LEVELS}, SLOWRECOVERY: {rate: $option}}, rate: 1/10}
  CUSTOMPOWER: {rate: 0}
  # Senses
  CHANGEENVIRONMENT: {to: power/change-environment, sets: {radius: $half-doubled}, adders: {VARYINGCOMBATEFFECTS: {varied: true}}, rate: 5}
  DARKNESS: {to: power/darkness, sets: {radius: $LEVELS}, senses: senses, rate: 10}
  IMAGES: {to: power/images, senses: senses, adders: {DECREASEDPERROLL: {penalty: $LEVELS}, INCREASEDRADIUS: {radius: $doubled}}}
  INVISIBILITY: {to: power/invisibility, senses: senses}
  CLAIRSENTIENCE: {to: power/clairsentience, senses: senses, adders: {INCREASEDRANGE: {range: $doubled}}}
  DETECT: {to: power/detect, sets: {perception: $LEVELS}, options: {"*": {}}, changed: It is not graded by what it detects here.,
    adders: {INCREASEDARC360: {all-round: true}, MAKEASENSE: {sense: true}, TELESCOPIC: {telescopic: $LEVELS}}}
  ACTIVESONAR: {to: &senses power/enhanced-senses, sets: {sonar: true}}
  HRRP: {to: *senses, sets: {high-range-radio: true}}
  INFRAREDPERCEPTION: {to: *senses, sets: {infrared: true}}
  ULTRAVIOLETPERCEPTION: {to: *senses, sets: {ultraviolet: true}}
  NIGHTVISION: {to: *senses, sets: {ultraviolet: true}, changed: Ultraviolet Vision is the nearest sense here.}
  ULTRASONICPERCEPTION: {to: *senses, sets: {ultrasonic: true}}
  MENTALAWARENESS: {to: *senses, sets: {mental-awareness: true}}
  NRAYPERCEPTION: {to: *senses, sets: {n-ray: true}}
  RADAR: {to: *senses, sets: {radar: true}}
  RADIOPERCEPTION: {to: *senses, sets: {radio-hearing: true}}
  RADIOPERCEIVETRANSMIT: {to: *senses, sets: {radio-transmit: true}}
  SPATIALAWARENESS: {to: *senses, sets: {spatial-awareness: true}}
  TRACKINGSENSE: {to: *senses, sets: {tracking-scent: true}, options: {NORMALSMELL: {}, SMELLGROUP: {}}}
  ENHANCEDPERCEPTION: {to: *senses, options: {ALL: {perception: $LEVELS}, "*": {perception-one: $LEVELS, changed: &single It is bought for one sense here.}}}
  TELESCOPIC: {to: *senses, sets: {telescopic: $LEVELS}, options: &any {"*": {}}, changed: *single}
  MICROSCOPIC: {to: *senses, sets: {microscopic: $tenfold}, options: *any}
  DISCRIMINATORY: {to: *senses, sets: {discriminatory: 1}, options: *any, changed: *single}
  TARGETINGSENSE: {to: *senses, sets: {targeting: 1}, options: *any, changed: *single}
  INCREASEDARC360: {to: *senses, options: {ALL: {all-round: all}, "*": {all-round: group}}}
  RANGE: {to: *senses, sets: {ranged: one}, options: *any, changed: *single}
  RAPID: {rate: 3}
  # Characteristics as Powers
  STR: {to: power/characteristics-as-powers, sets: {str: $LEVELS}}
  DEX: {to: power/characteristics-as-powers, sets: {dex: $LEVELS}}
  CON: {to: power/characteristics-as-powers, sets: {con: $LEVELS}}
  BODY: {to: power/characteristics-as-powers, sets: {body: $LEVELS}}
  INT: {to: power/characteristics-as-powers, sets: {int: $LEVELS}}
  EGO: {to: power/characteristics-as-powers, sets: {ego: $LEVELS}}
  PRE: {to: power/characteristics-as-powers, sets: {pre: $LEVELS}}
  COM: {to: power/characteristics-as-powers, sets: {com: $LEVELS}}
  PD: {to: power/characteristics-as-powers, sets: {pd: $LEVELS}}
  ED: {to: power/characteristics-as-powers, sets: {ed: $LEVELS}}
  SPD: {to: power/characteristics-as-powers, sets: {spd: $LEVELS}}
  REC: {to: power/characteristics-as-powers, sets: {rec: $LEVELS}}
  END: {to: power/characteristics-as-powers, sets: {end: $LEVELS}}
  STUN: {to: power/characteristics-as-powers, sets: {stun: $LEVELS}}
