name: Combat Skill Levels
page: 22
aliases: [Combat Levels, CSL, CSLs]
group: Combat
subject: The attacks
example: "+2 with pistols"
writes: "{count} Combat Skill Levels"
parts:
  count: {name: levels, shape: count, points: 1, default: 1, most: 99, says: ["+#", "# levels", "x#"]}
  scope:
    name: scope
    shape: choice
    default: tight
    by_value: true
    grades:
      single:
        name: One attack, and only for OCV
        times: 2
        says: [single attack, one attack, any single attack, 2-point, 2-point level]
      tight:
        name: Three related maneuvers or attacks; if the GM agrees, a tight group such as all swords
        times: 3
        says: [tight group, three maneuvers, any three maneuvers, three attacks, 3-point, 3-point level]
      related:
        name: A related group of attacks, such as one army's weapons
        times: 5
        says: [related group, related group of attacks, broad group, 5-point, 5-point level]
      hand-to-hand:
        name: All hand-to-hand combat
        times: 5
        says: [hand-to-hand combat, hand-to-hand, all hand-to-hand, all hand-to-hand combat, HTH, HTH combat, all HTH,
          all HTH combat, H-t-H, H-t-H combat, H-to-H, H-to-H combat, H2H, H2H combat, melee, melee combat]
      ranged:
        name: All ranged combat
        times: 5
        says: [ranged combat, ranged, ranged attacks, all ranged, all ranged combat, all ranged attacks]
      dcv:
        name: DCV against every attack
        times: 5
        says: [DCV, DCV vs. all attacks]
      all:
        name: All combat
        times: 8
        says: [all combat, combat, overall combat, 8-point, 8-point level]
shorthands:
  - {says: [OCV], sets: {}}
