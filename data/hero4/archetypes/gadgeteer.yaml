name: Gadgeteer
page: 11
order: 6
summary: No powers, but a battlesuit and the right tool for every job.
tactics: Pick the weapon that suits the foe, netting the quick and blasting the slow. Between fights, you are the one who finds the way in.
picks: [str-15, dex-20, con-20, int-18, pre-15, tough, arsenal, battlesuit, jets, visor, sealed, engineer, aim, mechanics, computers, burglar, job, money,
  secret, no-killing, protective, curious, nemesis, syndicate, watched, loved-one, heart, magnets, unlucky]
groups:
  - name: How do you attack?
    step: powers
    one: true
    typical: 10 to 12 dice of ordinary damage, or another attack of the same price
    cards:
      - {id: ray-gun, name: A ray gun, says: "Cheap, because it can be snatched from your hand.", lines: ["12d6 Energy Blast, OAF"]}
      - id: arsenal
        name: Gauntlets full of tricks
        says: Choose each time between a blast, a net and a blinding flare.
        lines: [{line: "Multipower (60-point reserve), OIF", slots: [u 12d6 Energy Blast, u 6d6 Entangle, u 4d6 Flash vs. Sight Group]}]
  - name: What protects you?
    step: powers
    one: true
    typical: 18 to 28 of each defense in all, some of it proof against bullets; less if you are very hard to hit
    cards:
      - {id: light-suit, name: A light suit, says: Enough for street crime., lines: ["Armor 10 PD/10 ED, OIF"]}
      - {id: battlesuit, name: A battlesuit, says: Stand in the front line., lines: ["Armor 15 PD/15 ED, OIF"]}
  - name: What else have you built?
    step: powers
    cards:
      - {id: jets, name: Boot jets, says: Fly., lines: ['12" Flight, OIF']}
      - {id: visor, name: A sensor visor, says: See heat and listen to any radio., lines: ["Infrared Vision, High Range Radio Hearing, OIF"]}
      - {id: sealed, name: An air supply, says: Gas and deep water cannot choke you., lines: ["Life Support (self-contained breathing), OIF"]}
      - {id: engineer, name: A workshop education, says: Design new devices and wire them up., lines: [Inventor, Electronics]}
      - {id: aim, name: Hours on the range, says: You are better with every ranged weapon., lines: [+1 with Ranged Combat]}
  - name: What is the flaw in the design?
    step: disadvantages
    cards:
      - {id: heart, name: A bad leg, says: Out of the suit you walk with a cane., lines: ["Physical Limitation: Needs a cane out of the suit (Frequently, Greatly)"]}
      - {id: magnets, name: Full of metal, says: Magnetic attacks stun you twice as badly., lines: ["Vulnerability: Magnetism (Uncommon, 2x, STUN)"]}
