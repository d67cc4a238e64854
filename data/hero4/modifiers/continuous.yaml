name: Continuous
page: 93
aliases: [Continous]
kind: advantage
value: 1
effects: {duration: constant}
fits:
  - {excludes: ["duration:constant"], says: "This Power already keeps going, and needs no Continuous."}
