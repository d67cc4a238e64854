# One case or more for each other reading. `ours` and `other` are model-written, worked out from the book.
# A case is a `tool` with `args`, or a `figure` that only pages show. `key` is a result key, or `answer` or `notes`,
# which must hold the words given. `unmarked` says that no step shows the point in question.
autofire-first-hit:  # Needs 13, made by 4: one hit and two more, or just the two.
  - {tool: to-hit, args: {ocv: 7, dcv: 5, shots: 5, roll: 9}, key: hits, ours: 3, other: 2}
bleeding-blunt:
  - {tool: bleeding, args: {body_lost: 7, blunt: true}, key: answer, ours: 1d6 STUN a Turn, other: 1d6 STUN a Phase}
damage-rounding:  # 9 STUN to an arm is 4½.
  - {tool: damage, args: {dice: 3d6, faces: "3,3,3", location: 7}, key: stun_taken, ours: 4, other: 5}
dying-paramedic-penalty:
  - {tool: healing, args: {body: -6, full_body: 10, paramedic: 12}, key: needs, ours: 9, other: 12}
encumbrance-rows:
  - {tool: encumbrance, args: {kg: 60}, key: penalty, ours: -5, other: -4}
end-minimum:  # 5 points are half an END and 2" two fifths; the Power at half END keeps its 1.
  - {tool: endurance, args: {powers: "5", inches: 2, half_end_powers: "5"}, key: cost, ours: 3, other: 1}
end-odd-stun:
  - {tool: endurance, args: {powers: "50", end: 0}, key: stun_dice, ours: 2.5, other: 2}
  - {tool: endurance, args: {holding_breath: true, end: 0, spd: 2, stun: 20}, key: stun_dice, ours: 0.5, other: 0}
half-move-rounding:
  - {tool: movement, args: {inches: 7, spd: 3}, key: half_move, ours: 4, other: 3}
halved-placed-shots:  # The arms are -5.
  - {tool: to-hit, args: {ocv: 8, aim: arms, target: unaware}, key: ocv, ours: 6, other: 5}
halving-order:  # (8 + 4) / 2, or 8 / 2 + 4.
  - {tool: to-hit, args: {ocv: 8, levels: 4, attacker: noncombat}, key: ocv, ours: 6, other: 8}
  - {tool: to-hit, args: {ocv: 8, dcv: 8, target_levels: 4, target: noncombat}, key: dcv, ours: 6, other: 8}
killing-strike-cost:
  - {tool: skill-cost, args: {line: Killing Strike}, key: points, ours: 4, other: 5}
knockback-bracing:  # 12 less 5 is 7", against a brace of 4".
  - {tool: knockback, args: {body: 12, total: 5, braced_str: 20}, key: inches, ours: 7, other: 3}
  - {tool: knockback, args: {body: 12, total: 5, braced_str: 20}, key: damage_dice, ours: 3, other: 1}
knockback-breakfall:
  - {tool: knockback, args: {body: 12, total: 6}, key: notes, ours: Breakfall Roll at -3, other: Breakfall does not help,
     unmarked: true}
knockdown-thresholds:  # 5 BODY of 10.
  - {tool: damage, args: {dice: 5d6, faces: "3,3,3,3,3", full_body: 10, opt.knockdown: true}, key: knockdown,
     ours: none, other: staggers}
martial-grab-cost:
  - {tool: skill-cost, args: {line: Martial Grab}, key: points, ours: 3, other: 4}
moving-attack-recoil:  # A third of 30, or of 30 less 12; then less 2.
  - {tool: maneuver-damage, args: {str: 20, maneuver: move-by, velocity: 20, stun: 30, pd: 2, target_pd: 12},
     key: recoil_stun, ours: 8, other: 4}
moving-attack-time:
  - {figure: maneuvers/move-through.phase, ours: 1, other: 1/2}
multiple-attackers-dcv:  # Four more attackers: DCV 4 stops at 2, but OCV 6 becomes 10.
  - {tool: to-hit, args: {ocv: 6, dcv: 4, attackers: 5, opt.multiple-attackers: true}, key: needs, ours: 15, other: 17}
normal-stun-location:  # To the head: 12 × 2 - 5, or (12 - 5) × 2.
  - {tool: damage, args: {dice: 3d6, faces: "4,4,4", location: 4, defense: 5}, key: stun_taken, ours: 19, other: 14}
piercing-haymaker:  # 6d6 gains 3d6, thinned to 2d6 or kept.
  - {tool: maneuver-damage, args: {str: 30, maneuver: haymaker, armor_piercing: true}, key: dice, ours: 8d6, other: 9d6}
presence-inspiring:
  - {tool: presence-attack, args: {pre: 25, total: 20}, key: notes, ours: with care., other: A friend is inspired.}
sacrifice-throw-velocity:
  - {tool: maneuver-damage, args: {str: 15, maneuver: sacrifice-throw, velocity: 10}, key: dice, ours: 3d6, other: 5d6}
scatter:  # Needs 11 + 2 - 2 - 3 = 8, missed by 9, at 7".
  - {tool: to-hit, args: {ocv: 2, hex: true, range: 7, roll: 17, direction: 1}, key: scatter, ours: 3, other: 4,
     ruling_stands_elsewhere: true}
spreading-first-hex:
  - {tool: to-hit, args: {ocv: 6, dice: 10d6, range: 3, spread_hexes: 3, opt.spreading: true}, key: dice, ours: 7d6,
     other: 8d6}
suppression-time:
  - {figure: maneuvers/suppression-fire.phase, ours: 1/2, other: 1}
swimming-cost:  # Heroic: 6" in all is 1" past 5", or 2" past 4".
  - {tool: cost, args: {power: +4" Swimming}, key: real, ours: 4, other: 8}
  - {tool: cost, args: {power: +4" Swimming, opt.power-level: heroic}, key: real, ours: 5, other: 12}
teleport-mishap-rows:
  - {tool: teleport-mishap, args: {inches: 10, total: 10, count: 4}, key: effect, ours: normal, other: killing}
upward-leap:
  - {tool: leap, args: {str: 40}, key: upward, ours: 4, other: 2}
velocity-rounding:  # 14 / 3 dice on 4d6, and 14 / 5 off OCV.
  - {tool: maneuver-damage, args: {str: 20, maneuver: move-through, velocity: 14}, key: dice, ours: 9d6, other: 8d6}
  - {tool: maneuver-damage, args: {str: 20, maneuver: move-through, velocity: 14}, key: ocv, ours: -3, other: -2}
weakness-rounding:  # 9 / 4, or 9 to 5 to 3.
  - {tool: find-weakness, args: {skill: 12, defense: 9, successes: 1}, key: defense_left, ours: 2, other: 3}
house-move-through-damage:  # 4d6 and 20 / 3, or 2d6 and 20 / 5.
  - {tool: maneuver-damage, args: {str: 20, maneuver: move-through, velocity: 20}, key: dice, ours: 11d6, other: 6d6}
cover-head:
  - {tool: to-hit, args: {ocv: 8, cover: heavy-cover}, key: ocv, ours: 4, other: 6}
perception-long-look:
  - {tool: perception, args: {int: 10, range: 12, sight: long-look}, key: needs, ours: 9, other: 8}

# Powers
active-rounded-first:  # 67½ Active Points: 67 / 2, or 33¾.
  - {tool: cost, args: {power: "9d6 Energy Blast, Armor Piercing, OAF"}, key: real, ours: 33, other: 34}
adjustment-fractions:  # 11 points are 3⅔ DEX.
  - {tool: adjustment, args: {dice: 3d6, ability: dex, total: 11}, key: change, ours: -4, other: -3}
adjustment-halving:
  - {tool: adjustment, args: {dice: 3d6, ability: pd, total: 11}, key: change, ours: -5, other: -6}
adjustment-presence:
  - {tool: adjustment, args: {dice: 3d6, ability: pre, total: 12}, key: change, ours: -6, other: -12}
area-rounding:  # 35 points make 3½".
  - {tool: area, args: {power: "7d6 Energy Blast, Area Effect Radius"}, key: size, ours: 4, other: 3}
autofire-more-shots:  # 40 × 2, or × 1¾.
  - {tool: cost, args: {power: "8d6 Energy Blast, Autofire 10 shots"}, key: active, ours: 80, other: 70}
autofire-persistent:  # 40 × (1 + ½ + 1 for 0 END + ½), or with 1 for Persistent.
  - {tool: cost, args: {power: "8d6 Energy Blast, Autofire, 0 END, Persistent"}, key: active, ours: 120, other: 140}
autofire-unusual:  # 30 × 2½, or × 2.
  - {tool: cost, args: {power: "3d6 Flash, Autofire"}, key: active, ours: 75, other: 60}
charges-advantage:
  - {tool: cost, args: {power: "8d6 Energy Blast, 24 Charges"}, key: active, ours: 50, other: 40}
clairsentience-range:  # 25 or 20 points, × 5" × 2.
  - {tool: cost, args: {power: "Clairsentience, x2 range"}, key: range, ours: 250, other: 200}
dimensional-movement-end:
  - {tool: cost, args: {power: Extra-Dimensional Movement}, key: end, ours: 2, other: 0}
entangle-defense:
  - {tool: entangle, args: {dice: 4d6, active: 60}, key: defense, ours: 4, other: 6}
  - {tool: entangle, args: {dice: 3½d6}, key: defense, ours: 3, other: 4}
explosion-classes:  # 3" out, 30 base points are 15 at 10 a die, and 45 Active Points are 30 at 15 a die.
  - {tool: area, args: {power: "3d6 Flash, Explosion", distance: 3}, key: effect, ours: 1½d6, other: 2d6}
first-sense-group:
  - {tool: cost, args: {power: "3d6 Flash vs. Sight Group, normal hearing"}, key: active, ours: 40, other: 45}
force-wall-width:  # 40 points and 2" more; or 45 points and 2" more; or 50 base points, or 75 Active.
  - {tool: cost, args: {power: 'Force Wall 10 PD/6 ED, +2" width'}, key: width, ours: 10, other: 11}
  - {tool: cost, args: {power: "Force Wall 20 PD/0 ED, transparent to energy"}, key: width, ours: 10, other: 15}
growth-reach:  # 45 points add 4", or make 1" into 8".
  - {tool: size, args: {growth: 9}, key: reach, ours: 4, other: 7}
increased-end-rounding:  # 3½ END.
  - {tool: cost, args: {power: "7d6 Energy Blast, x2 END"}, key: end, ours: 6, other: 7}
mental-ties:
  - {tool: mental, args: {dice: 4d6, ego: 14}, key: needs, ours: 14, other: 15}
mind-link-dimensions:
  - {tool: cost, args: {power: "Mind Link, any dimension"}, key: real, ours: 15, other: 10}
movement-end-advantages:  # 20" / 5, or 60 Active Points / 10.
  - {tool: cost, args: {power: '20" Flight, Invisible Power Effects (+1/2)'}, key: end, ours: 4, other: 6}
range-by-active-points:
  - {tool: cost, args: {power: "8d6 Energy Blast, Armor Piercing"}, key: range, ours: 300, other: 200}
regeneration-minimum:
  - {tool: cost, args: {power: Regeneration 1 BODY per Turn}, key: real, ours: 10, other: 20}
second-form:  # 100 / 5 and 200 / 10, or 200 / 5 and 100 / 10.
  - {tool: cost, args: {power: "Multiform (100-point second form, another 200-point form)"}, key: real, ours: 40, other: 50}
shape-shift-any-cost:
  - {tool: cost, args: {power: Shape Shift (any shape)}, key: real, ours: 30, other: 40}
slot-rounding:  # 62 / 5.
  - {tool: framework, args: {text: "Multipower (62 points)\nm 10d6 Energy Blast, Half END"}, key: slots, ours: [12],
     other: [13]}
transdimensional-group:  # 40 × 1¾, or × 1½.
  - {tool: cost, args: {power: "8d6 Telepathy, Transdimensional (related group of dimensions)"}, key: active, ours: 70,
     other: 60}
transform-exactly-twice:
  - {tool: transform, args: {dice: 6d6, body: 10, total: 20}, key: needs, ours: 20, other: 21}
transform-range:  # 30 points × 5".
  - {tool: cost, args: {power: 2d6 Major Transform}, key: range, ours: 150, other: null}

# Characters, equipment and the world
accidental-change-roll:  # 135 of the 216 rolls, or 108.
  - {tool: disadvantage, args: {kind: accidental-change, roll: "11"}, key: chance, ours: 0.625, other: 0.5}
armor-weight:  # 2.5 kg at DEF 2, doubled twice.
  - {tool: build-armor, args: {pd: 6, ed: 6}, key: kg, ours: 20, other: 10}
automaton-stops:
  - {figure: figures/automatons.stops_at, ours: 0, other: -1}
bow-limitations:
  - {figure: figures/building-equipment.bow_concentration, ours: -1/2, other: -1/4}
broken-at-zero:
  - {tool: break-object, args: {defense: 5, body: 4, damage: 9}, key: condition, ours: broken, other: damaged}
  - {tool: break-object, args: {defense: 5, body: 4, damage: 11, wall: true}, key: hole, ours: 4, other: 2}
climbing-dex:
  - {tool: skill-cost, args: {line: Climbing, dex: 20}, key: roll, ours: 13, other: 11}
companion-past-owner:  # 100 / 5 and 20 more, or all 120.
  - {tool: followers, args: {base: 120, owner: 100}, key: cost, ours: 40, other: 120}
complementary-steps:  # Made by 3.
  - {tool: skill-roll, args: {roll: 11, complementary: "12", complementary_totals: "9"}, key: needs, ours: 13, other: 12}
computer-programs:
  - {tool: computer, args: {intelligence: 10, programs: 6}, key: programs_at_once, ours: 2, other: 6}
dogfight-doublings:
  - {tool: dogfight, args: {skill: 11, velocity: 60, foe_velocity: 30}, key: needs, ours: 13, other: 12}
experience-base:
  - {tool: experience, args: {long: true}, key: total, ours: 2, other: 3}
  - {tool: experience, args: {sessions: 4}, key: total, ours: 4, other: 2}
forensic-medicine-int:
  - {tool: skill-cost, args: {line: Forensic Medicine, int: 20}, key: roll, ours: 13, other: 11}
half-danger-sense:
  - {tool: skill-cost, args: {line: Danger Sense 11-}, key: pinpoints, ours: 6, other: 5}
half-point-characteristics:
  - {tool: characteristics, args: {com: 13}, key: total, ours: 1, other: 2}
halved-disadvantages:  # More powerful 15 and 14- 10, halved.
  - {tool: disadvantage, args: {line: "Watched: the Agency (more powerful) 14-"}, key: points, ours: 13, other: 12}
hero-total:
  - {figure: tables/character-types.rows.4.total, ours: 150, other: 125}
hurried-trance:
  - {tool: skill-cost, args: {line: Simulate Death}, key: hurried, ours: {minute: -1, turn: -2, phase: -3, segment: -4},
     other: {minute: -1, turn: -2, phase: -4, segment: -4}}
jagged-landings:  # 8 / 3.
  - {tool: fall, args: {height: 8, jagged: true}, key: damage_dice, ours: 2, other: 3}
long-vest-cap:
  - {tool: build-armor, args: {pd: 6, ed: 6, coverage: long-vest}, key: locations, ours: "5, 10-13", other: 10-13,
     unmarked: true}
odd-favors:
  - {tool: skill-cost, args: {line: 3 Favors, enhancers: well-connected}, key: points, ours: 2, other: 1}
owners-total:  # 40 for STR. The Follower is 100 / 5; or, against a total of 78, 78 / 5 and 22 more.
  - {tool: sheet, key: total, ours: 60, other: 78, unmarked: true, args: {text: '{"format": "segment-twelve/character",
     "version": 1, "id": "a", "base_points": 100, "characteristics": {"str": 50}, "entries": [{"id": "e",
     "purchase": {"category": "perk", "id": "followers", "settings": {"base": 100}}}]}'}}
range-level-rounding:
  - {tool: skill-cost, args: {line: +3 Range Skill Levels (one attack)}, key: points, ours: 4, other: 5}
shield-str-minimum:
  - {figure: shields/small-shield.str_min, ours: 5, other: 8}
skill-contest-ties:  # Both made by 2.
  - {tool: skill-roll, args: {roll: 12, total: 10, opposing: 13, opposing_total: 11}, key: success, ours: false,
     other: true}
str-minimum-steps:  # A broad sword is 1d6+1 and needs STR 13.
  - {tool: weapon, args: {weapon: broad-sword, str: 10}, key: str_ocv, ours: 0, other: -1}
  - {tool: weapon, args: {weapon: broad-sword, str: 16}, key: dice, ours: 1d6+1, other: 1½d6}
vehicle-movement-costs:  # 2" of Tunneling are 10 points; 10" of Teleportation are 20, and 5 more to double.
  - {tool: vehicle, args: {mode: tunneling, inches: 2}, key: points, ours: 20, other: 10}
  - {tool: vehicle, args: {mode: teleportation, inches: 10, multiple: 2}, key: points, ours: 25, other: 20}

# Combat and You
house-flash-segments:  # 4 BODY in Segment 1, at SPD 3: Segments 2 to 5, or Phases 4, 8, 12 and 4.
  - {tool: flash, args: {dice: 4d6, body: 4, spd: 3, segment: 1, opt.house-flash-length: true}, key: last_segment,
     ours: 5, other: 4}
house-killing-defense:  # 7 BODY × 3, less 5 and 4, or less 4.
  - {tool: damage, args: {dice: 2d6K, faces: "3,4", multiplier: 3, defense: 5, resistant: 4}, key: stun_taken, ours: 12,
     other: 17}
house-proficiency-points:
  - {tool: combat-proficiency, args: {skills: 10, opt.house-proficiency: true}, key: levels, ours: 1, other: 0}
house-pulled-rounding:  # 9 DC / 5.
  - {tool: to-hit, args: {maneuver: pulling-a-punch, ocv: 0, dice: 9d6, opt.house-pulling-a-punch: true}, key: ocv,
     ours: -2, other: -1}
house-set-dcv:
  - {tool: to-hit, args: {ocv: 6, range: 3, set: true, own_dcv: 6}, key: own_dcv, ours: 6, other: 3, unmarked: true}

# The fight tracker
pushed-advantages:
  - {figure: figures/pushing.before_advantages, ours: false, other: true}
