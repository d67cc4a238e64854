name: Presence Attacks
page: 170
presence_per_die: 5
dice_per_repeat: -1
levels_lost_by_bystanders: 1
