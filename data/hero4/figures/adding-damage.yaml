name: Adding damage
page: 159
strength_per_die: 5
levels_per_class: 2
most_times_base: 2
armor_piercing_cost: 1 1/2
martial_class_cost: 4
martial_classes_per_killing_class: 2
martial_dice_per_weapon_class: 2
strength_per_martial_class: 5
