name: Smell modifiers
page: 138
columns:
  name: {label: Situation}
  modifier: {label: PER, format: signed}
rows:
  - {id: skunk, name: Skunk, modifier: 5}
  - {id: reeking-person, name: Extremely smelly person, modifier: 4, scale: person}
  - {id: dung, name: Dung, modifier: 3}
  - {id: gasoline, name: Gasoline, modifier: 3}
  - {id: smelly-person, name: Unwashed or perfumed person, modifier: 2, scale: person}
  - {id: person, name: Person, modifier: 0, scale: person}
  - {id: downwind-light, name: Downwind in a light breeze, modifier: 1, scale: wind}
  - {id: downwind-strong, name: Downwind in a strong breeze, modifier: -1, scale: wind}
  - {id: upwind-light, name: Upwind in a light breeze, modifier: -2, scale: wind}
  - {id: upwind-strong, name: Upwind in a strong breeze, modifier: -4, scale: wind}
