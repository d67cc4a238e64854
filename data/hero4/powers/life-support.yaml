name: Life Support
page: 75
aliases: [LS]
category: special
duration: persistent
target: self
range: self
end: none
minimum: 3
example: Life Support (self-contained breathing, safe in vacuum/high pressure)
parts:
  total:
    name: Total Life Support
    shape: flag
    points: 30
    says: [total, full, complete]
    covers: [self-contained, water, other-medium, no-food, vacuum, radiation, heat-cold, disease, aging]
  self-contained:
    name: No need to breathe
    shape: flag
    points: 10
    says: [self-contained breathing, self-contained, selfcontained breathing, need not breathe, no need to breathe,
      doesn't breathe, does not breathe, doesn't need to breathe, does not need to breathe, breathing is self-contained,
      no breathing]
  water:
    name: Breathes water
    shape: flag
    points: 5
    says: [breathes underwater, breathes water, breathes under water, water breathing, underwater breathing, underwater, gills]
  other-medium:
    name: Breathes in another unusual environment
    shape: count
    points: 5
    says: ["# other breathable environments", "breathes in # unusual environments"]
  no-food:
    name: No need to eat, excrete or sleep
    shape: flag
    points: 5
    says: [need not eat or sleep, need not eat, need not sleep, no need to eat or sleep, no need to eat, no need to sleep, doesn't eat or sleep, doesn't eat, doesn't sleep, does not eat or sleep, does not eat, does not sleep, doesn't need to eat or sleep, doesn't need to eat, doesn't need to sleep, does not need to eat or sleep, does not need to eat, does not need to sleep, eat, excrete, sleep, or excrete, or sleep, no food, no sleep]
  vacuum:
    name: Safe in vacuum and high pressure
    shape: flag
    points: 3
    says: [safe in vacuum/high pressure, safe in vacuum/pressure, safe in vacuum, safe in high pressure, safe in pressure, vacuum/high pressure, vacuum/pressure, vacuum, high pressure, pressure, safe environment vacuum/high pressure, safe environment vacuum/pressure, safe environment vacuum, safe environment high pressure, safe environment pressure, immune to vacuum/high pressure, immune to vacuum/pressure, immune to vacuum, immune to high pressure, immune to pressure]
  radiation:
    name: Safe in high radiation
    shape: flag
    points: 3
    says: [safe in high radiation, safe in radiation, high radiation, radiation, safe environment high radiation, safe environment radiation, immune to high radiation, immune to radiation]
  heat-cold:
    name: Safe in intense heat and cold
    shape: flag
    points: 3
    says: [safe in intense heat/cold, safe in heat/cold, safe in intense heat, safe in intense cold, safe in extreme heat, safe in extreme cold, safe in heat, safe in cold, intense heat/cold, heat/cold, intense heat, intense cold, extreme heat, extreme cold, heat, cold, safe environment intense heat/cold, safe environment heat/cold, safe environment intense heat, safe environment intense cold, safe environment extreme heat, safe environment extreme cold, safe environment heat, safe environment cold, immune to intense heat/cold, immune to heat/cold, immune to intense heat, immune to intense cold, immune to extreme heat, immune to extreme cold, immune to heat, immune to cold]
  disease:
    name: Immune to disease
    shape: flag
    points: 3
    says: [immune to disease, immunity to disease, disease]
  aging:
    name: Immune to aging
    shape: flag
    points: 3
    says: [immune to aging, immunity to aging, aging, ageing, immune to ageing, doesn't age, does not age, immortal]
shorthands:
  - {says: [breathes in an unusual environment, unusual breathing, breathes methane], sets: {other-medium: 1}}
  - {says: [safe environments], sets: {}}
  - {says: [all safe environments, all environments], sets: {vacuum: true, radiation: true, heat-cold: true}}
