name: Using Talents
page: 47
off_hand_skills: -3
crammed_language_points: 1
double_jointed: {least: 1, most: 3}
perfect_pitch: 1
luck_gambling: 2
reading_speed: 10
translation: {least: 1, most: 3}
