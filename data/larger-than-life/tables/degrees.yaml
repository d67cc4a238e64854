name: Degrees of effect
columns:
  level: {label: Levels}
  mind_control: {label: Mind control}
  interrogation: {label: Interrogation}
rows:
  - {level: 1, mind_control: Acts out of character, interrogation: Gives up one key fact}
  - {level: 2, mind_control: Acts against their own wishes, interrogation: Tells half of their secrets}
  - {level: 3, mind_control: Does even what they fiercely oppose, interrogation: Tells everything}
