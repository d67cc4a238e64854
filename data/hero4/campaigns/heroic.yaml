name: Heroic game
summary: The book's rules for skilled people with equipment, with Knockdown in place of Knockback.
rule: heroic-and-superheroic
# The book advises Knockdown for most heroic campaigns (pp. 165 and 166).
options: {power-level: heroic, knockback: false, knockdown: true}
