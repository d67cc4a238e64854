name: Perfect Pitch
page: 50
base: 3
example: Perfect Pitch
