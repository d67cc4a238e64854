name: Rolling with a Punch
page: 156
aliases: [roll with punch, roll with a punch]
group: Optional
order: 150
option: optional-maneuvers
effect: Lessens a hit that has landed
phase: 1/2
ocv: -2
dcv: -2
roll: block
abort: true
damage_taken_factor: 1/2
