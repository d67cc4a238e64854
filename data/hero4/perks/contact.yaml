name: Contact
page: 43
roll: 11
base: 2
per_level: 1
familiar: true
subject: Who it is
example: "Contact: Harbor pilot 12-"
