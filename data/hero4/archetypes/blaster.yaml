name: Blaster
page: 11
order: 2
summary: Flies, and throws fire, lightning or light from a distance.
tactics: Raise your field, get into the air and stay out of reach. Everything you do is tiring, so pause to recover before you run dry.
picks: [str-10, dex-23, con-23, int-13, pre-15, tough, tireless, bolt, field, fly, aim, breakfall, persuasion, paramedic, job, city,
  secret, no-killing, protective, cocky, nemesis, syndicate, loved-one, cold, drenched]
groups:
  - name: How do you attack?
    step: powers
    one: true
    typical: 10 to 12 dice of ordinary damage, or another attack of the same price
    cards:
      - {id: small-bolt, name: A solid blast, says: Leaves points for other things., lines: [10d6 Energy Blast]}
      - {id: bolt, name: A mighty blast, says: One big attack and nothing to decide., lines: [12d6 Energy Blast]}
      - id: tricks
        name: A bag of tricks
        says: Choose each time between a blast, an explosion and a blinding flare.
        lines: [{line: Multipower (60-point reserve), slots: [u 12d6 Energy Blast, "u 8d6 Energy Blast, Explosion", u 4d6 Flash vs. Sight Group]}]
  - name: What protects you?
    step: powers
    one: true
    typical: 18 to 28 of each defense in all, some of it proof against bullets; less if you are very hard to hit
    cards:
      - {id: field, name: A force field, says: "Strong, but you must switch it on and it tires you a little.", lines: ["Force Field 14 PD/14 ED, Half END"]}
      - {id: suit, name: An armored suit, says: "Never tiring, but a captor can take it off you.", lines: ["Armor 12 PD/12 ED, OIF"]}
  - name: What else can you do?
    step: powers
    cards:
      - {id: fly, name: Flight, says: Stay where fists cannot reach., lines: ['12" Flight']}
      - {id: aim, name: Good aim, says: Your blast hits more often., lines: [+2 OCV with Energy Blast (2-point levels)]}
      - {id: heat-sight, name: Seeing heat, says: Find people in the dark., lines: [Infrared Vision]}
      - {id: shaded, name: Hard to dazzle, says: Bright flashes barely trouble you., lines: [Flash Defense 5 (Sight Group)]}
      - {id: change, name: Instant costume, says: Change in a flash of light., lines: [Instant Change]}
  - name: What did your power cost you?
    step: disadvantages
    cards:
      - {id: glow, name: Glowing eyes, says: Dark glasses hide them., lines: ["Distinctive Features: Glowing eyes (Easily Concealable, Noticed)"]}
      - {id: cold, name: Hurt by cold, says: Cold attacks stun you twice as badly., lines: ["Vulnerability: Cold (Uncommon, 2x, STUN)"]}
      - {id: drenched, name: Shorts out in water, says: Being under water hurts you., lines: ["Susceptibility: Being under water (Common, per Turn, 3d6)"]}
