name: Modifiers of particular Skills
page: 20
columns:
  name: {label: Situation}
  modifier: {label: Modifier}
rows:
  - {skill: acting, name: Playing a particular person, modifier: "-1 to -3"}
  - {skill: acting, name: Keeping it up for long, modifier: "-1 to -3"}
  - {skill: acting, name: "You have studied them, or the audience hardly knows them", modifier: "+1 to +3"}
  - {skill: breakfall, name: "Wounded, burdened, or on rough or slick ground", modifier: "-1 to -3"}
  - {skill: breakfall, name: A soft landing, modifier: "+1 to +3"}
  - {skill: computer-programming, name: A well-protected system, modifier: "-1 to -5"}
  - {skill: concealment, name: Hiding in a cluttered place, modifier: "+1 to +3"}
  - {skill: concealment, name: Hiding in a bare place, modifier: "-1 to -3"}
  - {skill: contortionist, name: Wire, modifier: "-2 or -3"}
  - {skill: contortionist, name: Handcuffs, modifier: "-3 or -4"}
  - {skill: conversation, name: A poor grasp of the language, modifier: "-1 to -3"}
  - {skill: disguise, name: Makeup and props, modifier: "+1 to +3"}
  - {skill: disguise, name: Keeping it up for long, modifier: "-1 to -3"}
  - {skill: high-society, name: A very strange culture, modifier: "-1 to -3"}
  - {skill: knowledge, name: A map or a reference book, modifier: "+1 to +3"}
  - {skill: lip-reading, name: "A beard, a mustache or other cover", modifier: "-1 to -3"}
  - {skill: lockpicking, name: A hard lock, modifier: "-1 to -5"}
  - {skill: mimicry, name: By radio or telephone, modifier: "+1 or +2"}
  - {skill: mimicry, name: "Noise, whispering or few words", modifier: "+1 to +3"}
  - {skill: mimicry, name: "The other sex, or a very different voice", modifier: "-1 to -3, or worse"}
  - {skill: mimicry, name: Talking at length, modifier: "-1 to -3"}
  - {skill: mimicry, name: "A foreign language, at under 4 points of fluency", modifier: "-1 to -3"}
  - {skill: oratory, name: An attentive or eager crowd, modifier: "+1 to +3"}
  - {skill: oratory, name: "Doubt, hostility or hecklers", modifier: "-1 to -3"}
  - {skill: persuasion, name: They want to believe you, modifier: "+3 or more"}
  - {skill: science, name: Too little equipment or time, modifier: "-1 to -5"}
  - {skill: security-systems, name: "A complex system, or one with backups", modifier: "-1 to -5"}
  - {skill: shadowing, name: Among crowds, modifier: "+1 to +3"}
  - {skill: shadowing, name: In empty country, modifier: "-1 to -5"}
  - {skill: sleight-of-hand, name: Anything larger than a small pistol, modifier: "-1 to -5"}
  - {skill: stealth, name: A heavy load, modifier: "-1 to -3"}
  - {skill: survival, name: "Short of tools, food, water or clothing", modifier: "-1 to -5"}
  - {skill: survival, name: "Good gear, or plenty of game and water", modifier: "+1 to +3"}
  - {skill: systems-operation, name: "Jamming, or damaged equipment", modifier: "-1 to -5"}
