name: Clash Zone
marks: [Clash Zone, Clash Zones]
rule: hb-clash-zones
definition: The spaces within a combatant's melee reach.
