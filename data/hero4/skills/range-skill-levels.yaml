name: Range Skill Levels
page: 36
aliases: [Range Levels, RSL, RSLs]
group: Combat
subject: The attacks
example: "+2 Range Skill Levels with rifles"
writes: "{count} Range Skill Levels"
parts:
  count: {name: levels, shape: count, points: 1, default: 1, most: 99, says: ["+#", "# levels", "x#"]}
  scope:
    name: scope
    shape: choice
    default: tight
    by_value: true
    grades:
      single:
        name: One attack
        times: 1 1/2
        ruling: range-level-rounding
        says: [single attack, one attack, any single attack]
      tight:
        name: Three maneuvers, or a tight group such as all pistols
        times: 2
        says: [tight group, three maneuvers, any three maneuvers, three attacks, 2-point, 2-point level]
      all:
        name: All ranged attacks
        times: 3
        says: [all ranged attacks, all attacks, ranged combat, all ranged combat, all ranged, 3-point, 3-point level]
