# Model-written and model-labelled look-ups, each with the pages that answer it. All are for tuning: add freely.
names:
  Damage Shield: damage-shield
  AVLD: attack-versus-limited-defense
  Lack of Weakness: lack-of-weakness
  DNPC: dependent-npc
  VPP: variable-power-pool
  Snap Shot: snap-shot
  Sectional Defenses: sectional-defenses
  OIF: focus
  Stall Velocity: stall-velocity
  Bump of Direction: bump-of-direction
jargon:
  desolid: desolidification
  tk grab: telekinesis
  tport blind: teleportation teleporting tool:teleport-mishap
  mpower ultra slot: multipower
  ec discount: elemental-control
  cosmic pool: variable-power-pool
  aoe radius: area-effect area-attacks
  0 end: reduced-endurance
  half end: reduced-endurance
  x2 end cost: increased-endurance
  stun lotto: killing-damage
  stun mult: killing-damage increased-stun-multiplier
  con stunned: stunning
  post 12: recovery turns-segments-phases
  gm option ko: knockout
  neg stun: knockout
  rpd: damage-resistance armor killing-damage taking-damage
  called shot: placed-shots
  headshot: placed-shots hit-locations
  psych lim: psychological-limitation
  phys lim: physical-limitation
  disads max: disadvantages character-points character-types
  ncm: normal-characteristic-maxima characteristic-maxima
  pre attack mods: presence-attacks
  per roll mods: perception-modifiers perception-roll
  range mod: range-modifiers
  csl 3 point: combat-skill-levels combat-levels
  ego combat: mental-combat
  xp awards: experience
  chargen: making-a-character first-character
  ncm flight multiple: noncombat-movement flight
  turn mode: flying
  teleport gate: teleportation
  super speed: running speed
  forcefield: force-field
  mind reading: telepathy
  xray vision: enhanced-senses
  night vision: enhanced-senses
  shapeshifter: shape-shift multiform
  healing factor: regeneration
  kryptonite: susceptibility vulnerability
  sidekick: followers dependent-npc
  first aid: paramedic
  pickpocket: sleight-of-hand
  sneaking: stealth
  hacking: computer-programming
  dual wield: off-hand ambidexterity
  full auto: autofire autofire-attacks
  ammo clips: charges
  kevlar: body-armor
  shotgun: ranged-weapons
  gun jam: gun-malfunctions
  nonlethal: normal-damage pulling-a-punch
  parry: block
  bull rush: move-through
  entagle: entangle
  telekenesis: telekinesis
  armor peircing: armor-piercing
  clairsentiance: clairsentience
  suseptibility: susceptibility
  beserk: berserk
  multipwoer: multipower
  dive 4 cover: dive-for-cover
  presense attack: presence-attacks
  recovry: recovery rec
  knockbak resistance: knockback-resistance
  incumbrance: encumbrance
  marshal arts: martial-arts
  supression fire: suppression-fire
  aborting to doge: aborting dodge
  hit locaton chart: hit-locations
  penetraiting: penetrating
  breakfal roll: breakfall
  tank build: character-types stock-characters
  speedster: character-types running stock-characters
  overwatch: holding-an-action suppression-fire covered
  flanking bonus: multiple-attackers
  readied action: holding-an-action
  encumbered dcv: encumbrance
  psionics: mental-powers
  insubstantial: desolidification
  debuff: drain adjustment-powers suppress
  crit: attack-roll rolling-dice hit-locations
  gadget pool: variable-power-pool
  tunelling: tunneling
questions:
  who goes first: initiative combat-sequence
  we have the same dex who acts: initiative
  can I wait and act later: holding-an-action
  can I dodge when it's not my turn: aborting
  can I move after attacking: action-phases
  how long is a turn: turns-segments-phases combat-time
  which segments does speed 5 act on: speed-chart
  how big is a hex: game-scale
  what do I need to roll to hit: attack-roll
  is a 3 an automatic hit: attack-roll
  penalty for shooting far away: range-modifiers
  attacking from behind: surprised combat-modifiers
  target is behind a wall: cover
  shooting at something tiny: target-size
  ganging up on one enemy: multiple-attackers coordinated-attacks
  can I hit two guys at once: sweep spreading
  ricochet a shot off a wall: bouncing
  fighting in the dark: fighting-blind
  I can't see my attacker: fighting-blind
  knock the gun out of his hand: disarm
  hold someone at gunpoint: covered
  I don't want to kill him: pulling-a-punch
  strangle someone: choke-hold
  trip an opponent: martial-throw sacrifice-throw
  taking time to aim: set brace
  jump out of the way of a grenade: dive-for-cover
  when do I wake up: knockout
  when does a character die: death-and-dying
  how do I stop someone bleeding out: bleeding death-and-dying paramedic
  how fast do wounds heal: recovering-body
  I ran out of endurance: endurance
  catch my breath: recovery
  how long can I stay underwater: holding-breath
  am I drowning: holding-breath
  go beyond my max strength: pushing
  slammed into a wall: knockback-damage knockback
  does armor stop the stun from a bullet: killing-damage taking-damage
  how do I count body on the dice: normal-damage
  add my strength to a sword: adding-damage str-minimum hand-to-hand-killing-attack
  too weak for my weapon: str-minimum
  fell off a building: falling
  kick down a door: breaking-things
  can I lift a car: strength-table strength
  how far can I throw a truck: throwing
  how high can I jump: jumping leaping
  carrying too much gear: encumbrance
  how fast is that in mph: velocity-conversions
  scare the thugs into surrendering: presence-attacks
  do I notice the ambush: perception-roll danger-sense
  break free of mind control: mind-control mental-powers
  escape from webbing: entangle
  how long am I blinded: flash
  when do drained points come back: drain adjustment-powers
  walk through walls: desolidification
  climb walls like a spider: clinging
  survive in space: life-support
  turn someone into a frog: transform
  make copies of myself: duplication
  catch an arrow: missile-deflection
  give my power to a friend: usable-by-others
  power only works at night: limited-power
  my gadget can be stolen: focus
  active points vs real cost: buying-powers power-limitations power-advantages
  do I round up or down: rounding
  how many points do we start with: character-points character-types making-a-character heroic-and-superheroic
  can I try a skill I don't have: familiarity everyman-skills skill-rolls
  can I retry a failed roll: skill-rolls skill-modifiers
  help a friend with a skill roll: complementary-skills
  tell if he is lying: conversation persuasion acting interrogation
  follow someone without being seen: shadowing
  hide a gun under my coat: concealing-objects concealment
  playing a rich character: money
  someone is out to get me: hunted
  car chase: vehicle-chases
  ramming with a car: vehicle-combat
  build a secret headquarters: buying-vehicles-and-bases vehicles-and-bases base-characteristics
  stats for a horse: animals
  how do robots take damage: automatons takes-no-stun
  he threw me at a wall what damage: grab knockback-damage throwing thrown-objects martial-throw
  got shot in the leg can I still run: impairing disabling hit-locations
  my buddy is dying what do I do: death-and-dying paramedic
  shield a bystander with my body: dive-for-cover
  the villain is flying and I punch him: knockback flying attack-roll
  smash through the floor: breaking-things
  I lost my turn because I was hit hard: stunning
  is he unconscious: knockout
  getting up off the ground: prone
  too tired to keep fighting: endurance long-term-endurance
  can I talk during combat: action-phases presence-attacks
  throw a rock at him: thrown-objects throwing
  using my left hand: off-hand
  never used this gun before: unfamiliar-weapons weapon-familiarity
  how do we level up: experience
  what do the stats mean: characteristics
  pick a lock: lockpicking
  bluff the guard: persuasion acting conversation
  defuse a bomb: demolitions
  spot a fake painting: forgery
  speak french: languages
  fly a plane: combat-piloting transport-familiarity
  become a giant: growth
  control the weather: change-environment
  call up a demon: summon
  two powers sharing the same points: multipower power-frameworks
  spell needs magic words: incantations
  power only usable three times a day: charges
  attack that ignores armor: no-normal-defense armor-piercing penetrating attack-versus-limited-defense
  afraid of heights: psychological-limitation
  character in a wheelchair: physical-limitation
  my aunt keeps getting kidnapped: dependent-npc
  lose my temper in a fight: berserk
  how much does a helmet protect: sectional-defenses body-armor
  how big is my base: base-size
  opposed rolls: skill-versus-skill
  spend longer on a task for a bonus: skill-modifiers skill-rolls time-chart
  I'm new where do I start: what-is-hero first-roll chapter:start first-character
