name: Martial Arts styles
page: 32
columns:
  name: {label: Style}
  about: {label: What it is}
rows:
  - id: classic-comic-book
    name: Classic Comic Book
    about: The all-purpose style, for games that want only one.
    maneuvers:
      martial-strike: Punch
      offensive-strike: Kick
      martial-block: Block
      martial-throw: Throw
      martial-dodge: Dodge
    skills: [Breakfall, "WF: Common Melee Weapons"]
  - id: aikido
    name: Aikido
    about: Circling defense that turns an attack back on its maker.
    maneuvers:
      martial-throw: Throw
      martial-grab: Hold
      defensive-strike: Strike
      martial-dodge: Dodge
      martial-escape: Escape
    skills: [Breakfall, "WF: Common Melee Weapons", "KS: Aikido"]
  - id: boxing
    name: Boxing
    about: Strong in a stand-up fight, with little answer to throws.
    maneuvers:
      defensive-strike: Jab
      offensive-strike: Hook
      martial-block: Block
      martial-grab: Clinch
      martial-strike: Cross
    skills: ["KS: Boxing", Paramedic]
  - id: commando-training
    name: Commando Training
    about: Borrowings from many arts.
    maneuvers:
      martial-strike: Boxing Cross
      martial-throw: Aikido Throw
      killing-strike: Karate Chop
      choke-hold: Choke
      martial-disarm: Judo Disarm
      martial-block: Kung Fu Block
    skills: [Breakfall]
  - id: dirty-infighting
    name: Dirty Infighting
    about: Brawling, for when nothing is fair.
    maneuvers:
      martial-strike: Punch
      offensive-strike: Roundhouse
      nerve-strike: Low Blow
      martial-disarm: Disarm
      killing-strike: Kidney Blow
    skills: [Streetwise, "WF: Common Melee Weapons"]
  - id: fencing
    name: Fencing
    about: Swordplay. It needs a sword in hand, though the GM may allow a parry with another weapon.
    maneuvers:
      defensive-strike: Thrust
      martial-strike: Lunge
      offensive-strike: Slash
      martial-block: Parry
      martial-disarm: Disarm
    skills: ["KS: Fencing", "KS: Fencers", "WF: Swords"]
  - id: jiu-jitsu
    name: Jiu-Jitsu
    aliases: [Judo, Jujutsu]
    about: Throws and holds. Judo is its narrower form.
    maneuvers:
      martial-throw: Slam
      choke-hold: Choke Hold
      sacrifice-throw: Sacrifice Throw
      martial-disarm: Disarm
      martial-escape: Escape
    skills: [Breakfall]
  - id: karate
    name: Karate
    about: Direct blows, meant to end a fight early.
    maneuvers:
      martial-strike: Punch
      offensive-strike: Kick
      martial-block: Block
      killing-strike: Chop
      martial-disarm: Disarm
      martial-dodge: Dodge
    skills: ["KS: Karate", "WF: Common Melee Weapons"]
  - id: kung-fu
    name: Kung Fu
    about: A wide family of styles that favors versatility over striking.
    maneuvers:
      martial-strike: Punch
      martial-block: Block
      martial-throw: Throw
      martial-disarm: Disarm
      martial-dodge: Dodge
    skills: ["KS: Kung Fu", "WF: Common Melee Weapons", Breakfall]
  - id: ninjitsu
    name: Ninjitsu
    aliases: [Ninjutsu]
    about: Ambush, and a quick finish.
    maneuvers:
      martial-strike: Strike
      defensive-strike: Back Kick
      nerve-strike: Nerve Pinch
      martial-escape: Escape
      killing-strike: Chop
    skills: ["KS: Ninjitsu", "WF: Common Melee Weapons", Stealth, Climbing]
  - id: savate
    name: Savate
    about: French fighting, mostly with the feet.
    maneuvers:
      defensive-strike: Back Kick
      martial-strike: Low Kick
      offensive-strike: Side Kick
      martial-block: Block
      martial-disarm: Disarm
    skills: ["KS: Savate"]
  - id: wrestling
    name: Wrestling
    about: Taking a foe down and pinning them, in earnest or for show.
    maneuvers:
      martial-throw: Slam
      sacrifice-throw: Take Down
      martial-escape: Escape
      martial-grab: Hold
      choke-hold: Choke
      martial-block: Reversal
    skills: [Breakfall]
