name: Increased STUN Multiplier
page: 95
aliases: [Increased STUN Multiple, Increased STUN Mult, Increased STUNx, Increased STUN, ISM]
kind: advantage
writes: "{levels}"
effects: {tags: [alters-damage]}
parts:
  levels:
    name: levels
    shape: count
    value: 1/2
    default: 1
    most: 20
    by_value: true
    standalone: true
    effects: {tags: [stun-multiplier]}
    says:
      - "+# STUN Multiplier"
      - "+# Increased STUN Multiplier"
      - "+# STUN Multiple"
      - "+# Increased STUN Multiple"
      - "+# STUN Mult"
      - "+# STUN Mod"
      - "+# STUNx"
      - "+# STUN x"
      - "STUN Multiplier +#"
shorthands:
  - {says: ["x#", "# levels"], sets: {levels: "#"}}
fits:
  - {needs: ["damage:killing"], says: Increased STUN Multiplier does nothing except on a Killing Attack.}
