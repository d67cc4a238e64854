name: Martial Damage Classes
page: 31
aliases: [Martial Damage Class, Damage Class, DC, DCs, Extra DC, Extra DCs, Extra Damage Class, Martial DC, Martial DCs]
rule: martial-arts#damage-classes
group: Martial Arts
subject: The style
example: +2 DC with Martial Arts
writes: "{count} Martial Damage Classes"
parts:
  count:
    name: Damage Classes
    shape: count
    points: figures/adding-damage.martial_class_cost
    default: 1
    most: 99
    says: ["+#", "x#"]
shorthands:
  - {says: [Martial Arts, all Martial Arts], sets: {}}
