name: Weapon Hands
page: 204
aliases: [Required Hands]
kind: limitation
heroic_only: true
rule: building-weapons
writes: "{hands}"
parts:
  hands:
    name: hands
    shape: choice
    required: true
    standalone: true
    grades:
      one: {name: One-Handed, says: [One-Handed, One-Handed Weapon, 1 Handed, 1 Handed Weapon]}
      one-and-a-half:
        name: Hand-and-a-Half
        value: -1/4
        says: [Hand-and-a-Half, Hand-and-a-Half Weapon, 1½ Handed, 1½ Handed Weapon]
      two: {name: Two-Handed, value: -1/2, says: [Two-Handed, Two-Handed Weapon, 2 Handed, 2 Handed Weapon]}
fits:
  - {needs: [attack], says: Only a weapon is limited by the hands that it takes.}
