name: Does No STUN
page: 109
aliases: [No STUN, BODY only, No STUN damage]
kind: limitation
value: -3/4
effects: {tags: [no-stun]}
fits:
  - needs: ["damage:normal", "damage:killing", "power:ego-attack", "power:telekinesis"]
    says: Does No STUN is only for an attack that does STUN.
  - {excludes: [stun-only], says: An attack that does STUN only would do nothing without it.}
