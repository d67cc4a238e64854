name: Base Location
page: 188
rule: base-location
subject: Where it is
example: "Base Location: Old quarry (suburb, underground)"
parts:
  place:
    name: location
    shape: choice
    default: city
    grades:
      city: {name: City, points: tables/base-locations.rows.city.cost}
      suburb: {name: Suburb, points: tables/base-locations.rows.suburb.cost}
      distant: {name: Distant, points: tables/base-locations.rows.distant.cost}
  on-water: {name: Floating in water, shape: flag, points: tables/base-surroundings.rows.on-water.cost}
  wilderness: {name: Deep wilderness, shape: flag, points: tables/base-surroundings.rows.wilderness.cost}
  in-air: {name: Floating in air, shape: flag, points: tables/base-surroundings.rows.in-air.cost}
  underwater: {name: Underwater, shape: flag, points: tables/base-surroundings.rows.underwater.cost}
  underground: {name: Underground, shape: flag, points: tables/base-surroundings.rows.underground.cost}
  space: {name: In space, shape: flag, points: tables/base-surroundings.rows.space.cost}
