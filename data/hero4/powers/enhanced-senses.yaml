name: Enhanced Senses
page: 66
category: special
duration: persistent
target: self
range: self
end: none
example: Infrared Vision, Ultrasonic Hearing
parts:
  sonar: {name: Active Sonar, shape: flag, points: 15, standalone: true, says: [Active Sonar, Sonar]}
  high-range-radio:
    name: High Range Radio Hearing
    shape: flag
    points: 10
    standalone: true
    says: [High Range Radio Hearing, High Range Radio, HRRH, HRR]
  infrared: {name: Infrared Vision, shape: flag, points: 5, standalone: true, says: [Infrared Vision, IR Vision, Infrared, IR, Infravision]}
  mental-awareness: {name: Mental Awareness, shape: flag, points: 3, standalone: true}
  microscopic:
    name: Microscopic Vision
    shape: doubling
    free: 1
    factor: 10
    least: 10
    most: 1000000000000
    points: 3
    standalone: true
    says: ["x# Microscopic Vision", "Microscopic Vision x#", "Microscopic x#"]
  n-ray: {name: N-Ray Vision, shape: flag, points: 20, standalone: true, says: [N-Ray Vision, N-Ray, X-Ray Vision, NRay Vision]}
  radar: {name: Radar Sense, shape: flag, points: 15, standalone: true, says: [Radar Sense, Radar]}
  radio-hearing: {name: Radio Hearing, shape: flag, points: 3, standalone: true, says: [Radio Hearing, Radio Listen]}
  radio-transmit:
    name: Radio Listen and Transmit
    shape: flag
    points: 5
    standalone: true
    covers: [radio-hearing]
    says: [Radio Listen and Transmit, Radio Hearing and Transmit, Radio Transmit, Two-Way Radio,
      Radio Transmit/Receive, Radio Send/Receive]
  spatial-awareness: {name: Spatial Awareness, shape: flag, points: 25, standalone: true, says: [Spatial Awareness, Spacial Awareness]}
  tracking-scent: {name: Tracking Scent, shape: flag, points: 10, standalone: true, says: [Tracking Scent, Tracking Smell]}
  ultrasonic: {name: Ultrasonic Hearing, shape: flag, points: 3, standalone: true, says: [Ultrasonic Hearing, Ultrasonic]}
  ultraviolet: {name: Ultraviolet Vision, shape: flag, points: 5, standalone: true, says: [Ultraviolet Vision, UV Vision, Ultraviolet, UV]}
  perception:
    name: Enhanced Perception, all senses
    shape: count
    points: 3
    most: 99
    standalone: true
    says: ["+# PER with all senses", "+# PER Rolls with all senses", "+# Perception with all senses", "+# PER",
      "+# PER Rolls", "+# Perception", "+# Perception Rolls", "+# Enhanced Perception", "Enhanced Perception +#",
      "Enhanced Perception +# with all senses", "+# Enhanced Perception with all senses", "+# to all PER Rolls"]
  perception-one:
    name: Enhanced Perception, one sense
    shape: count
    points: 2
    most: 99
    repeats: true
    standalone: true
    says: ["+# PER with one sense", "+# PER with sight", "+# PER Rolls with sight", "+# Perception with sight",
      "+# Perception Rolls with sight", "+# Enhanced Perception with sight", "Enhanced Perception +# with sight",
      "+# sight PER", "+# sight PER Rolls", "+# sight Perception", "+# Enhanced sight", "Enhanced sight +#",
      "+# PER with sight only", "Enhanced Perception +# with sight only", "+# PER with normal sight",
      "+# PER with hearing", "+# PER Rolls with hearing", "+# Perception with hearing",
      "+# Perception Rolls with hearing", "+# Enhanced Perception with hearing",
      "Enhanced Perception +# with hearing", "+# hearing PER", "+# hearing PER Rolls", "+# hearing Perception",
      "+# Enhanced hearing", "Enhanced hearing +#", "+# PER with hearing only",
      "Enhanced Perception +# with hearing only", "+# PER with normal hearing", "+# PER with smell",
      "+# PER Rolls with smell", "+# Perception with smell", "+# Perception Rolls with smell",
      "+# Enhanced Perception with smell", "Enhanced Perception +# with smell", "+# smell PER", "+# smell PER Rolls",
      "+# smell Perception", "+# Enhanced smell", "Enhanced smell +#", "+# PER with smell only",
      "Enhanced Perception +# with smell only", "+# PER with normal smell", "+# PER with taste", "+# PER with touch",
      "+# Enhanced Vision", "Enhanced Vision +#", "Enhanced Perception +# with one sense",
      "+# PER Rolls with one sense", "+# hearing", "+# sight", "+# smell"]
  telescopic:
    name: Telescopic Sense
    shape: count
    points: 3
    per: 2
    most: 200
    repeats: true
    standalone: true
    says: ["+# Telescopic Sense", "Telescopic Sense +#", "+# Telescopic Vision", "Telescopic Vision +#",
      "+# Telescopic Sight", "Telescopic Sight +#", "+# Telescopic Hearing", "Telescopic Hearing +#", "+# Telescopic",
      "Telescopic +#", "+# Parabolic Hearing", "Parabolic Hearing +#", "+# Telescopic Sense for * Group"]
  discriminatory:
    name: Discriminatory senses
    shape: count
    points: 5
    most: 20
    repeats: true
    standalone: true
    says: ["# Discriminatory Senses"]
  targeting:
    name: Targeting senses
    shape: count
    points: 20
    most: 20
    repeats: true
    standalone: true
    says: ["# Targeting Senses"]
  ranged:
    name: Range for a sense
    shape: choice
    standalone: true
    grades:
      one: {name: One sense, points: 5, says: [Ranged Sense, Ranged Touch, Ranged Taste, Range for one sense, Range for touch, Range for taste]}
      group: {name: A Sense Group, points: 10, says: [Ranged Sense Group, Range for a Sense Group, Range for one Sense Group]}
  all-round:
    name: 360 Degree Sensing
    shape: choice
    standalone: true
    grades:
      group:
        name: One Sense Group
        points: 10
        says: [360 Degree Sensing for one Sense Group, 360 Degree Sensing, 360 Degree Sense, 360 Degree Vision,
          360 Degree Sight, 360 Degree Hearing, 360 Degrees, 360 Vision,
          "360 Degree Sensing for * Group"]
      all:
        name: All senses
        points: 25
        says: [360 Degree Sensing for all senses, 360 Degree Sense for all senses, 360 Degrees for all senses]
shorthands:
  - {says: [Microscopic Vision], sets: {microscopic: 10}, standalone: true}
  - says: [Discriminatory Sense, Discriminatory Smell, Discriminatory Taste, Discriminatory Touch, Discriminatory Scent,
      Discriminatory Sense of smell, Discriminatory Sense of taste, Discriminatory Sense of touch]
    sets: {discriminatory: 1}
    standalone: true
  - {says: [Discriminatory Smell and Taste, Discriminatory Taste and Smell], sets: {discriminatory: 2}, standalone: true}
  - says: ["+# Hearing and Smell Perception", "+# Hearing and Smell PER", "+# Sight and Hearing Perception", "+# Sight and Hearing PER"]
    sets: {perception-one: ["#", "#"]}
    standalone: true
  - {says: [Discriminatory], sets: {discriminatory: 1}}
  - says: [Targeting Sense, Targeting Hearing, Targeting Smell, Targeting Scent, Targeting Touch, Targeting Sense for hearing,
      Targeting Sense for smell]
    sets: {targeting: 1}
    standalone: true
  - {says: [Targeting], sets: {targeting: 1}}
