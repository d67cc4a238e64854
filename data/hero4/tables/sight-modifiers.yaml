name: Sight modifiers
page: 137
columns:
  name: {label: Situation}
  modifier: {label: PER, format: signed}
# Rows that share a scale are grades of one thing, so only one of them can apply.
rows:
  - {id: looking, name: Looking (½ Phase), modifier: 1, scale: attention}
  - {id: long-look, name: "Long look (1 Phase, ½ DCV)", modifier: 2, scale: attention, ruling: perception-long-look}
  - {id: longer-look, name: "Long look (2 Phases, ½ DCV)", modifier: 2, scale: attention}
  - {id: binoculars, name: Binoculars, modifier: 2, scale: lens}
  - {id: telescope, name: Telescope, modifier: 3, scale: lens}
  - {id: moving, name: Moving object, modifier: 1}
  - {id: extreme-contrast, name: "Extreme contrast, as of a light in the dark", modifier: 5, scale: contrast}
  - {id: high-contrast, name: High contrast, modifier: 1, scale: contrast}
  - {id: low-contrast, name: Low contrast, modifier: -1, scale: contrast}
  - {id: night, name: Night, modifier: -2, scale: light}
  - {id: dark-night, name: Dark night, modifier: -4, scale: light}
  - {id: 32-hexes, name: Fills 32 hexes, modifier: 12, scale: size}
  - {id: 16-hexes, name: Fills 16 hexes, modifier: 10, scale: size}
  - {id: 8-hexes, name: Fills 8 hexes, modifier: 8, scale: size}
  - {id: 4-hexes, name: Fills 4 hexes, modifier: 6, scale: size}
  - {id: 2-hexes, name: Fills 2 hexes, modifier: 4, scale: size}
  - {id: 1-hex, name: Fills a hex, modifier: 2, scale: size}
  - {id: quarter-hex, name: Fills 1/4 hex, modifier: -2, scale: size}
  - {id: eighth-hex, name: Fills 1/8 hex, modifier: -4, scale: size}
  - {id: sixteenth-hex, name: Fills 1/16 hex, modifier: -6, scale: size}
  - {id: thirty-second-hex, name: Fills 1/32 hex, modifier: -8, scale: size}
