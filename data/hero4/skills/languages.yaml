name: Language
page: 28
aliases: [Lang]
group: Background
enhancer: linguist
subject: The language
example: "Language: Tagalog (completely fluent)"
parts:
  fluency:
    name: fluency
    shape: choice
    default: fluent
    by_value: true
    grades:
      basic: {name: Basic conversation, points: 1, says: [basic conversation, basic]}
      fluent: {name: Fluent conversation, points: 2, says: [fluent conversation, fluent, conversational]}
      complete:
        name: Completely fluent, with an accent
        points: 3
        says: [completely fluent, completely fluent with accent, fluent with accent, accented]
      idiomatic:
        name: Idiomatic, with a native accent
        points: 4
        says: [idiomatic, idiomatic native accent, native accent, no accent]
      dialects: {name: Can imitate dialects, points: 5, says: [imitate dialects, dialects]}
      native: {name: Your native language, says: [native, native language, native tongue, Everyman]}
      native-dialects: {name: "Your native language, with its dialects", points: 1, says: [native with dialects]}
  literacy:
    name: Literacy
    shape: flag
    points: 1
    says: [literacy, literate]
    help: Only where most people cannot read.
  similarity:
    name: similarity
    shape: choice
    ruling: language-chart-lost
    help: An optional rule. Compare it with the closest language that you know.
    grades:
      related: {name: related, points: -1, says: [related, similar, 2-point similarity, 3-point similarity]}
      distant: {name: distantly related, says: [distantly related, 1-point similarity]}
      unrelated: {name: unrelated, points: 1, says: [unrelated, no similarity]}
shorthands:
  # The second halves of “idiomatic, native accent” and “completely fluent, with accent”.
  - {says: [native accent, accent], sets: {}}
