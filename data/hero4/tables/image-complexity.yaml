name: Spotting an Image
page: 73
columns:
  name: {label: The Image is}
  bonus: {label: Viewer's PER, format: signed}
rows:
  - {name: "Simple and unchanging: a crate, one tone, one odor", bonus: 0}
  - {name: "Simple but changing: a swinging door, a jingle", bonus: 2}
  - {name: "Complex: a prowling dog, a phone call", bonus: 4}
  - {name: "Many things that interact: a street market, a choir", bonus: 6}
