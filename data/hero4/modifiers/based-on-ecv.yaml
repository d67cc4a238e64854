name: Based on EGO Combat Value
page: 93
aliases: [Based on ECV, BOECV, BECV, Based on EGO, Based on EGO CV, ECV Based, EGO Based]
kind: advantage
value: 1
effects: {target: ecv, tags: [stun-only, alters-damage]}
parts:
  defense:
    name: defense
    shape: choice
    grades:
      mental: {name: Mental Defense, says: [vs. Mental Defense, vs. EGO Defense]}
      usual: {name: Its usual defense, says: [vs. its usual defense, vs. usual defense, vs. normal defense]}
fits:
  - {needs: [attack], says: Based on EGO Combat Value is for attacks.}
  - {excludes: ["category:mental"], says: A Mental Power already uses EGO Combat Value.}
