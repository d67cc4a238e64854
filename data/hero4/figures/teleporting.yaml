name: Teleporting into a solid object
page: 144
effect_dice: 2
beyond_range: 2
far_multiple: 2
far_beyond_range: 4
