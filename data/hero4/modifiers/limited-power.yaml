name: Limited Power
page: 108
aliases: [Conditional Power]
kind: limitation
repeats: true
guideline: true
writes: "{condition}"
parts:
  condition:
    name: condition or value
    shape: choice
    required: true
    standalone: true
    grades:
      daylight:
        name: Only in daylight
        value: -1/4
        says:
          - Only in daylight
          - only works in daylight
          - Only during daylight
          - only works during daylight
          - Only during the day
          - only works during the day
      ground:
        name: Only while touching the ground
        value: -1/4
        says:
          - Only while touching the ground
          - only works while touching the ground
          - Only on the ground
          - only works on the ground
          - Only in contact with the ground
          - only works in contact with the ground
          - must touch the ground
          - must be touching the ground
      darkness:
        name: Only in darkness
        value: -1/2
        says: [Only in darkness, only works in darkness, Only in the dark, only works in the dark]
      twilight:
        name: Only in twilight
        value: -1
        says: [Only in twilight, only works in twilight]
      water:
        name: Only in water
        value: -1 1/2
        says: [Only in water, only works in water, Only underwater, only works underwater]
      rainstorm:
        name: Only during a natural rainstorm
        value: -1 1/2
        says:
          - Only during a natural rainstorm
          - only works during a natural rainstorm
          - Only in a natural rainstorm
          - only works in a natural rainstorm
          - Only during a rainstorm
          - only works during a rainstorm
          - Only in a rainstorm
          - only works in a rainstorm
      tornado:
        name: Only in tornadoes
        value: -2
        says: [Only in tornadoes, only works in tornadoes, Only in a tornado, only works in a tornado]
      magnetic-field:
        name: Only in a magnetic field
        value: -2
        says:
          - Only in a magnetic field
          - only works in a magnetic field
          - Only in an intense magnetic field
          - only works in an intense magnetic field
      full-moon:
        name: Only under a full moon
        value: -2
        says:
          - Only under a full moon
          - only works under a full moon
          - Only during a full moon
          - only works during a full moon
      not-darkness:
        name: Not in darkness
        value: -1/4
        says:
          - Not in darkness
          - does not work in darkness
          - doesn't work in darkness
          - Not in the dark
          - does not work in the dark
          - doesn't work in the dark
      not-water:
        name: Not in water
        value: -1/4
        says:
          - Not in water
          - does not work in water
          - doesn't work in water
          - Not underwater
          - does not work underwater
          - doesn't work underwater
      not-magnetic-field:
        name: Not in magnetic fields
        value: -1/4
        says:
          - Not in magnetic fields
          - does not work in magnetic fields
          - doesn't work in magnetic fields
          - Not in intense magnetic fields
          - does not work in intense magnetic fields
          - doesn't work in intense magnetic fields
