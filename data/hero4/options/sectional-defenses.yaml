name: Sectional defenses
page: 163
rule: sectional-defenses
summary: Armor protects only the hit locations that it covers.
