name: Personal Immunity
page: 96
aliases: [PI, Pers Immunity, Personally Immune]
kind: advantage
value: 1/4
