name: Mind Control modifiers
page: 78
columns:
  name: {label: At any level}
  margin: {label: Total needed, format: signed}
rows:
  - {id: forgets, name: "The target forgets what they did", margin: 10, scale: memory}
  - {id: own-idea, name: "The target thinks it was their own idea", margin: 20, scale: memory}
  - {id: convincing, name: "A very persuasive order", margin: -5, scale: wording}
  - {id: muddled, name: "A muddled or self-contradicting order", margin: 5, scale: wording}
