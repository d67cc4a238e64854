# Each point where Combat and You departs from the rulebook, and the option that states it. Model-written.
Kick: house-kick
Dazed: house-dazed
Low BODY: house-low-body
Negative BODY: house-negative-body
Unaware, out of combat: house-unaware
Low EGO: house-low-ego
COM: house-comeliness
Recoveries: house-gratis-recovery
Movement END: house-movement-end
STR END: house-strength-end
Attack Roll: house-attack-roll
Skill ranks: house-skill-ranks
Combat Luck: house-combat-luck
Combat Sense: house-combat-sense
Danger Sense: house-danger-sense
Lightning Reflexes: house-lightning-reflexes
Skill pools: house-skill-pools
Martial Arts levels: house-martial-levels
Damage cap: house-damage-cap
Blocking a weapon: house-block
Block roll: house-block
Extra Blocks: house-extra-blocks
Brace: house-brace
Disarm: house-disarm
Dodge: house-dodge
"Grab: escape": house-grab
"Grab: throw": house-grab
"Grab: object": house-grab
Grab By: house-grab-by
"Haymaker: damage": house-haymaker
"Haymaker: END": house-haymaker
"Move By: movement": house-move-by
Charging with a weapon: house-charging-weapon
"Move Through: DCV": house-move-through
"Move Through: damage": house-move-through
"Presence Attack: time": house-presence-attack
"Presence Attack: resisted by": house-presence-ego
"Presence Attack: effect": house-presence-attack
Set: house-set
Blazing Away: house-blazing-away
Club Weapon: house-club-weapon
Cover: house-cover
"Dive for Cover: distance": house-dive-for-cover
"Dive for Cover: roll": house-dive-for-cover
"Dive for Cover: cost": house-dive-for-cover
Breakfall: house-everyman-breakfall
Hipshot: house-hipshot
Hurry: house-hurry
Pulling a Punch: house-pulling-a-punch
Rapid Fire: house-rapid-fire
Roll With a Punch: house-roll-with-a-punch
"Snap Shot: timing": house-snap-shot
"Snap Shot: melee": house-snap-shot
Suppression Fire: house-suppression-fire
"Sweep: penalty": house-sweep
"Sweep: targets": house-sweep
"Sweep: END": house-sweep
Martial Escape: house-martial-escape
Choke Hold: house-choke-hold
Legsweep: house-legsweep
Martial Throw: house-martial-throw
Extra Damage Class: house-extra-damage-class
Weapon Element: house-weapon-element
Time words: house-time-words
Phase zero: house-phase-zero
Shifting bonuses: house-shifting-bonuses
PD/ED vs killing STUN: house-killing-stun
STUN multiplier: house-stun-multiplier
"Flash: length": house-flash-length
"Flash: effect": house-flash-effect
Power Defense vs Aid: house-power-defense
Just below 0 STUN: house-stunned
Knocked Out: house-stunned
Attack cap: house-attack-cap
Recovery when out: house-recovery-when-out
Gratis Recovery: house-gratis-recovery
Pushing: house-pushing
Combat proficiency: house-proficiency
Mental Awareness: house-mental-awareness
