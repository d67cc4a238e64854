name: Weaponsmith
page: 40
group: General
roll: 11
base: 3
per_level: 2
familiar: true
subject: Other categories of weapon
example: "Weaponsmith: Slugthrowers, Energy Weapons 12-"
parts:
  muscle-powered: {name: Muscle-powered, shape: flag, points: 1, says: [Muscle-powered, Muscle-powered Weapons]}
  slugthrowers: {name: Slugthrowers, shape: flag, points: 1, says: [Slugthrowers, Slug Throwers, Firearms]}
  energy-weapons: {name: Energy Weapons, shape: flag, points: 1}
  other: {name: Other categories, shape: count, points: 1, most: 20, by_value: true, says: ["# other categories", "# other category"]}
