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
  - {tool: skill-cost, args: {line: Killing Strike}, key: points, ours: 4, other: 5, unmarked: true}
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
  - {tool: skill-cost, args: {line: Martial Grab}, key: points, ours: 3, other: 4, unmarked: true}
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
  - {tool: maneuver-damage, args: {str: 15, maneuver: sacrifice-throw, velocity: 10}, key: dice, ours: 3d6, other: 5d6,
     unmarked: true}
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
  - {tool: maneuver-damage, args: {str: 20, maneuver: move-through, velocity: 20}, key: dice, ours: 11d6, other: 6d6,
     unmarked: true}
