name: Unluck effects
page: 127
columns:
  name: {label: Levels}
  effect: {label: What might happen}
rows:
  - {level: 1, name: "1", effect: "A nuisance. You stumble into a worse position, lose a clue or a tool, have a device act up, or annoy a stranger."}
  - {level: 2, name: "2", effect: "A setback. A crowd blocks your shot, allies won't or can't help, your weapon fails, or you hurt a friend by mistake."}
  - {level: 3, name: "3", effect: "A disaster, however unlikely. Rubble Stuns you, a new foe arrives or a beaten one gets up, or vital gear quits."}
  - {level: 4, name: 4 or more, effect: A disaster that spreads to your companions too.}
