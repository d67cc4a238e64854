name: Surprise Move
page: 151
least: 1
most: 3
