name: Surprise Move
page: 152
least: 1
most: 3
