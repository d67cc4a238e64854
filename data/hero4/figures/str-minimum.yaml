name: STR Minimum
page: 199
str_per_ocv: 5
str_per_recoil_die: 10
melee_second_hand: -2
pistol_second_hand: -3
rifle_one_hand: 5
hand_and_a_half_gun_one_hand: 2
autofire: 5
braced: -5
bipod: -10
