# Model-written and model-labelled look-ups, each with the pages that answer it.
# lookups.py holds a third of each kind out of tuning, by a hash of the text: do not add, drop or reword any.
names:
  Haymaker: haymaker
  Move Through: move-through
  Move By: move-by
  Dive for Cover: dive-for-cover
  Martial Throw: martial-throw
  Nerve Strike: nerve-strike
  Suppression Fire: suppression-fire
  Block: block
  Sweep: sweep
  Knockback: knockback
  Hit Locations: hit-locations
  Speed Chart: speed-chart
  Time Chart: time-chart
  Presence Attack: presence-attacks
  Killing Damage: killing-damage
  Pushing: pushing
  Bleeding: bleeding
  Encumbrance: encumbrance
  Range Modifier: range-modifiers
  OCV: combat-value
  DCV: combat-value
  ECV: mental-combat combat-value
  DC: damage-classes
  SPD: speed
  PRE: presence
  COM: comeliness
  ED: energy-defense
  NND: no-normal-defense
  AVLD: attack-versus-limited-defense
  RKA: ranged-killing-attack
  HKA: hand-to-hand-killing-attack
  VPP: variable-power-pool
  EC: elemental-control
  OAF: focus
  DNPC: dependent-npc
  FTL: faster-than-light-travel
  KS: knowledge
  PS: professional-skill
  WF: weapon-familiarity
  Energy Blast: energy-blast
  Entangle: entangle
  Force Wall: force-wall
  Mind Scan: mind-scan
  Desolidification: desolidification
  Missile Deflection: missile-deflection
  Damage Reduction: damage-reduction
  Transform: transform
  Aid: aid
  Flash: flash
  Multipower: multipower
  Armor Piercing: armor-piercing
  Damage Shield: damage-shield
  Charges: charges
  Side Effects: side-effects
  Linked: linked
  Acrobatics: acrobatics
  Breakfall: breakfall
  Stealth: stealth
  Paramedic: paramedic
  Sleight of Hand: sleight-of-hand
  Everyman Skills: everyman-skills
  Jack of All Trades: skill-enhancers
  Danger Sense: danger-sense
  Find Weakness: find-weakness
  Eidetic Memory: eidetic-memory
  Luck: luck
  Followers: followers
  Hunted: hunted
  Psychological Limitation: psychological-limitation
  Package Deals: package-deals
  Strength Table: strength-table
  Falling: falling
  STR Minimum: str-minimum
  Automatons: automatons
  Dogfights: dogfights
jargon:
  haymakr: haymaker
  knokback: knockback
  telekenesis: telekinesis
  desolid: desolidification
  entagle: entangle
  invisability: invisibility
  regen: regeneration
  teleport: teleportation teleporting
  clairvoyance: clairsentience
  susceptability: susceptibility
  vulnerabilty: vulnerability
  beserk: berserk
  acrobtics: acrobatics
  lock picking: lockpicking
  persuation: persuasion
  slight of hand: sleight-of-hand
  ambidextrous: ambidexterity
  presense attack: presence-attacks
  armor peircing: armor-piercing
  elemental contrl: elemental-control
  missle deflect: missile-deflection
  encumberance: encumbrance
  con stunned: stunning
  stun lotto: killing-damage
  stun mult: killing-damage increased-stun-multiplier
  post 12: recovery turns-segments-phases
  kb resist: knockback-resistance resisting-knockback
  psych lim: psychological-limitation
  phys lim: physical-limitation
  disads: disadvantages
  secret id: secret-identity
  0 end: reduced-endurance
  aoe: area-effect area-attacks
  1 hex area: area-effect area-attacks
  ultra slot: multipower
  gadget pool: variable-power-pool
  ohid: only-in-hero-id
  rsr: requires-a-skill-roll
  act roll 14-: activation
  tk: telekinesis
  csl: combat-skill-levels combat-levels
  overall levels: skill-levels
  rpd: killing-damage taking-damage damage-resistance
  ego def: mental-defense
  pre attack mods: presence-attacks
  per roll: perception-roll
  ncm: noncombat-movement normal-characteristic-maxima
  half move: combat-movement action-phases
  held action: holding-an-action
  abort to dodge: aborting dodge
  called shot: placed-shots
  head shot: placed-shots hit-locations
  grapple: grab
  full auto: autofire autofire-attacks
  range mods: range-modifiers
  gm's option: knockout
  xp: experience
  active points: buying-powers power-advantages
  figured stats: figured-characteristics
  char maxima: characteristic-maxima normal-characteristic-maxima
  brick: character-types
  casual strength: casual-str
  fall dmg: falling
  wall def body: breaking-things
  first aid: paramedic
  photographic memory: eidetic-memory
  spider sense: danger-sense
  kung fu: martial-arts-styles martial-arts
  sidekick: followers
  wealth: money
  infrared vision: enhanced-senses
  kevlar: body-armor
  shotgun: ranged-weapons
  broadsword: melee-weapons
  turn mode: flying vehicle-movement
questions:
  what do I need to roll to hit: attack-roll
  who goes first in a fight: initiative combat-sequence
  which segments does speed 5 act on: speed-chart
  can I move and attack in the same phase: action-phases combat-movement
  can I dodge before my turn comes up: aborting
  how do I wait until he moves: holding-an-action
  how long is a turn: turns-segments-phases combat-time time-chart
  how big is a hex: game-scale
  how do I count body on normal dice: normal-damage
  does armor stop the stun from a killing attack: killing-damage taking-damage
  what happens when I take more stun than my con: stunning
  when do I wake up after being knocked out: knockout
  when does a character die: death-and-dying
  how far does he fly back when I hit him: knockback
  damage for being knocked into a wall: knockback-damage
  how much damage does my punch do: strength-damage strike
  can I add my strength to a sword: adding-damage str-minimum hand-to-hand-killing-attack
  how do I break out of a grab: grab
  how do I knock the gun out of his hand: disarm martial-disarm
  can I hit two people at once: sweep spreading
  penalty for shooting at something far away: range-modifiers
  what is my dcv lying on the ground: prone
  attacking someone from behind: surprised
  shooting a guy hiding behind a wall: cover
  how do I fight someone invisible: fighting-blind invisibility
  what if we all attack him at the same time: coordinated-attacks multiple-attackers
  where does a grenade land if I miss: area-attacks
  what if I run out of endurance: endurance
  how fast do wounds heal: recovering-body
  how long can I stay underwater: holding-breath
  how do I scare the thugs into surrendering: presence-attacks
  do I notice the ambush: perception-roll surprised
  how far can I jump: leaping
  how fast is my flight in mph: velocity-conversions
  how much can I lift: strength-table strength
  how far can I throw a car: throwing
  how much damage from falling off a building: falling
  how do I kick down a door: breaking-things
  can I hide a pistol under my coat: concealing-objects
  how do I make a skill roll: skill-rolls
  do I get a bonus for taking longer on a skill: skill-modifiers
  can another skill help my roll: complementary-skills
  what skills does everyone get for free: everyman-skills
  how do I sneak past a guard: stealth
  how do I follow someone without being seen: shadowing
  how much does it cost to speak french: languages
  how do I stop someone from dying: paramedic death-and-dying
  what skill do I use to hack a computer: computer-programming
  how do I disarm an alarm: security-systems
  penalty for using a weapon I am not trained in: unfamiliar-weapons weapon-familiarity
  how do I make my character rich: money
  how do I buy a police badge: fringe-benefits
  how many points do I start with: character-points heroic-and-superheroic making-a-character
  how many experience points should I give out: experience
  do I round up or down: rounding
  how much does dex cost: dexterity characteristics
  can I sell back a stat: lowering-characteristics
  how do I work out the real cost of a power: power-limitations buying-powers
  how do I break free of mind control: mind-control mental-powers
  what power lets me walk through walls: desolidification
  how do I build a healing power: aid regeneration
  how do I read minds: telepathy
  power to breathe in space: life-support
  how do I turn into an animal: multiform shape-shift
  how fast do drained points come back: drain adjustment-powers
  do my powers turn off when I am unconscious: power-durations persistent knockout
  limitation for a power that only works at night: limited-power
  can my gadget be taken away: focus
  how do I make a weakness to silver: vulnerability susceptibility
  what if I am too weak for my weapon: str-minimum
  how do I run a car chase: vehicle-chases
  how do I build a secret headquarters: buying-vehicles-and-bases vehicles-and-bases base-characteristics
  stats for a horse: animals
  how do I build a robot: automatons
  I have never played before where do I start: chapter:start first-character
