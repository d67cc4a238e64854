name: Mental Illusions modifiers
page: 76
columns:
  name: {label: At any level}
  margin: {label: Total needed, format: signed}
rows:
  - {id: stun, name: "The illusion can do STUN", margin: 10, scale: damage}
  - {id: stun-and-body, name: "The illusion can do STUN and BODY", margin: 20, scale: damage}
