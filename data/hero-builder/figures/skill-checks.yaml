name: Skill checks
usual_difficulty: 13
time_die: 1d6
fewest_minutes: 1
careful_minutes: 10
careful_bonus: 1
