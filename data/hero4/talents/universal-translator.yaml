name: Universal Translator
page: 50
base: 20
roll: int
per_level: 2
example: Universal Translator
