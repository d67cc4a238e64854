name: Vehicles and bases
page: 184
interior: 1/2
least_interior: 1/2
hexes_per_passenger: 1/2
sizes_per_tenfold: 10
sizes_per_doubling: 3
dcv_per_doubling: -2
listed_tunneling_minimum: 10
listed_free_multiple: 2
cargo_share: 1/2
unwieldy_combat_turns: 2
unwieldy_noncombat_turns: 1
