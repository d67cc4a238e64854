name: Partial Coverage
page: 187
kind: limitation
parts:
  sizes:
    name: Sizes smaller
    shape: count
    value: -1/4
    most: 8
    required: true
    by_value: true
    says: ["# sizes smaller", "# sizes", "# steps", "# increments"]
    help: Rows of the base size table between the whole and the section.
