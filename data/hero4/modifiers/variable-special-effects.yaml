name: Variable Special Effects
page: 99
aliases: [Variable SFX, Variable FX, Var SFX, VSFX, Variable Effects]
kind: advantage
subject: Which special effects
parts:
  breadth:
    name: breadth
    shape: choice
    required: true
    by_value: true
    grades:
      group: {name: A limited group, value: 1/4, says: [limited group, limited, group, certain group, limited group of special effects]}
      any: {name: Any special effect, value: 1/2, says: [any special effect, any, any SFX, anything]}
