name: Missile Deflection
page: 81
aliases: [Missile Deflect, Deflection, Deflect]
category: standard
duration: persistent
target: self
range: self
end: none
example: Missile Deflection (bullets and shrapnel), +2 to roll
parts:
  missiles:
    name: missiles that it stops
    shape: choice
    required: true
    grades:
      thrown: {name: Thrown objects, points: 5, says: [thrown objects, thrown, thrown weapons]}
      arrows:
        name: Arrows and projectiles
        points: 10
        says: [arrows and projectiles, arrows, projectiles, arrows or projectiles, arrows and slings, non-gunpowder projectiles]
      bullets: {name: Bullets and shrapnel, points: 15, says: [bullets and shrapnel, bullets, shrapnel]}
      all:
        name: All ranged attacks
        points: 20
        says: [all ranged attacks, any ranged attack, all ranged, all attacks, any attack, all missiles, all]
  roll:
    name: bonus to the roll
    shape: count
    points: 2
    says: ["+# to roll", "+# to Deflection Roll", "+# OCV", "+# levels"]
  reflection:
    name: Reflects at the attacker
    shape: flag
    points: 20
    says: [reflects at attacker, reflection, reflect, reflects back, reflects back at attacker, back at attacker]
  any-target:
    name: Reflects at any target
    shape: flag
    points: 30
    covers: [reflection]
    says: [reflects at any target, reflection at any target, any target, reflects at anyone]
  others:
    name: protecting others
    shape: choice
    grades:
      adjacent:
        name: Adjacent hexes
        value: 1/2
        says: [deflects for adjacent hexes, adjacent, adjacent hexes, adjacent attacks, deflects adjacent attacks]
      ranged:
        name: At range
        value: 1
        effects: {range: ranged}
        says: [deflects at range, at range, deflects attacks at range, usable at range]
shorthands:
  - {says: [Missile Reflection, Missile Deflection and Reflection], sets: {reflection: true}, standalone: true}
