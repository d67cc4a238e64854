name: Martial artist
page: 11
order: 3
summary: Wins by skill, and by not being where the blow lands.
tactics: Act first and keep moving. Throw a foe so that friends can hit them, and dodge whenever something big is aimed at you.
picks: [str-20, dex-26, con-20, int-13, pre-15, tough, master, padded, footwork, sprint, swing, throws, deflect, sixth-sense, acrobatics, breakfall, stealth, detective, streetwise, job, city,
  secret, no-killing, protective, honest, nemesis, syndicate, loved-one, style, school, old-wound]
groups:
  - name: How do you fight?
    step: powers
    one: true
    typical: 10 to 12 dice of ordinary damage, or another attack of the same price
    cards:
      - id: student
        name: A gifted student
        says: A punch, a heavy kick, a block and a dodge.
        lines: [Martial Strike, Offensive Strike, Martial Block, Martial Dodge, +2 DC with Martial Arts]
      - id: master
        name: A master
        says: The same moves, hitting as hard as any superpower.
        lines: [Martial Strike, Offensive Strike, Martial Block, Martial Dodge, +4 DC with Martial Arts]
  - name: What protects you?
    step: powers
    one: true
    typical: 18 to 28 of each defense in all, some of it proof against bullets; less if you are very hard to hit
    cards:
      - {id: padded, name: An armored costume, says: "Turns a knife, but a captor can take it off you.", lines: ["Armor 7 PD/7 ED, OIF"]}
      - {id: iron-skin, name: Iron skin, says: Years of training that nobody can take away., lines: [Armor 7 PD/7 ED]}
  - name: What else can you do?
    step: powers
    cards:
      - {id: throws, name: Throws and holds, says: "Floor a foe, pin them or take their weapon.", lines: [Martial Throw, Martial Grab, Martial Disarm]}
      - {id: footwork, name: Perfect footwork, says: You are better at hitting or dodging up close., lines: [+2 with Hand-to-Hand Combat]}
      - {id: sprint, name: Sprinting, says: Close the distance fast., lines: ['+4" Running']}
      - {id: swing, name: A swing line, says: Travel by rooftop., lines: ['12" Swinging, OAF']}
      - {id: deflect, name: Batting bullets aside, says: Spend an action to stop shots at you., lines: [Missile Deflection (bullets and shrapnel)]}
      - {id: sixth-sense, name: A sixth sense, says: You may feel a surprise attack coming., lines: [Danger Sense]}
  - name: What did your training cost you?
    step: disadvantages
    cards:
      - {id: style, name: A famous style, says: Anyone who knows fighting can name your teacher., lines: ["Distinctive Features: Fighting style (Concealable, Noticed)"]}
      - {id: school, name: An enemy school, says: Its students test themselves on you., lines: ["Hunted: An enemy school (As Powerful, 11-)"]}
      - {id: old-wound, name: Deaf in one ear, says: You often cannot tell where a sound came from., lines: ["Physical Limitation: Deaf in one ear (Frequently, Greatly)"]}
      - {id: poison, name: A pure body, says: Drugs and poisons stun you twice as badly., lines: ["Vulnerability: Drugs and poisons (Uncommon, 2x, STUN)"]}
