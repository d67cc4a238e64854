name: Danger Sense
page: 47
base: 10
roll: 11
per_level: 2
example: Danger Sense (out of combat, immediate vicinity) 12-
parts:
  out_of_combat:
    name: Out of combat
    shape: flag
    points: 5
    by_value: true
    says: [out of combat, works out of combat, in and out of combat, noncombat]
  any_danger:
    name: Any danger
    shape: flag
    points: 10
    covers: [out_of_combat]
    by_value: true
    says: [any danger, any attack, all dangers, mystical]
    help: It includes working out of combat.
  reach:
    name: Whom it guards
    shape: choice
    by_value: true
    grades:
      vicinity: {name: Immediate vicinity, points: 5, says: [immediate vicinity, vicinity, immediate area]}
      general: {name: General area, points: 10, says: [general area, city]}
      any: {name: Any area, points: 15, says: [any area, anywhere, planet]}
shorthands:
  - {says: [in combat, combat only, self only], sets: {}}
