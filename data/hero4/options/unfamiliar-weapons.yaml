name: Unfamiliar weapons
page: 151
rule: unfamiliar-weapons
summary: A weapon used without its Familiarity takes an OCV penalty.
