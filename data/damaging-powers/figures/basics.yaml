name: Attack power basics
to_hit: 11
mishap_percent: 5
device_dice: 3d8
assumed_attack_dice: 1d20
