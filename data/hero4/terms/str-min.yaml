name: STR Minimum (STR Min)
page: 199
aliases: [STR Min]
marks: [STR Min]
rule: str-minimum
definition: The STR that a weapon needs. Less costs OCV, and more adds damage to a melee weapon.
