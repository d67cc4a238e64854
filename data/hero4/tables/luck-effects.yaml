name: Luck effects
page: 50
columns:
  name: {label: Levels}
  effect: {label: What might happen}
rows:
  - {level: 1, name: "1", effect: "A small break. A clue or a fact turns up, or your foe is distracted or held up for a moment."}
  - {level: 2, name: "2", effect: "A real stroke. You run into someone who matters or whom you were seeking, or a foe's weapon or vehicle fails."}
  - {level: 3, name: "3", effect: "A miracle. No coincidence is too wild: something soft ends a fatal fall, or the guard is an old friend."}
  - {level: 4, name: 4 or more, effect: A miracle that may help your friends too.}
