name: Heroic game
summary: The book's rules for skilled people with equipment, with no optional rules.
rule: heroic-and-superheroic
options: {power-level: heroic}
