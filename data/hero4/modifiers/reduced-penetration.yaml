name: Reduced Penetration
page: 110
aliases: [Reduced Pen, Red Pen]
kind: limitation
value: -1/4
effects: {tags: [reduced-penetration]}
fits:
  - needs: ["damage:normal", "damage:killing", "power:telekinesis"]
    excludes: [stun-only]
    says: Reduced Penetration is only for an attack that does BODY.
