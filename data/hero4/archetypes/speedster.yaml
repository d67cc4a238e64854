name: Speedster
page: 11
order: 5
summary: Acts more often than anyone, and is everywhere at once.
tactics: Run in, hit and get clear. Use your spare actions to rescue bystanders and to get your breath back.
picks: [str-15, dex-29, con-20, int-13, pre-15, tough, tireless, flurry, suit, run, walls, breakfall, paramedic, job, city, change, read, villains, contact,
  secret, no-killing, protective, cocky, nemesis, syndicate, loved-one, hungry, cold, jitter]
groups:
  - name: How do you attack?
    step: powers
    one: true
    typical: 10 to 12 dice of ordinary damage, or another attack of the same price
    cards:
      - {id: jab, name: Fast fists, says: Adds to the damage of your Strength., lines: [+5d6 Hand-to-Hand Attack]}
      - {id: flurry, name: A hundred punches, says: Adds still more., lines: [+7d6 Hand-to-Hand Attack]}
  - name: What protects you?
    step: powers
    one: true
    typical: 18 to 28 of each defense in all, some of it proof against bullets; less if you are very hard to hit
    cards:
      - {id: suit, name: A friction suit, says: "Never tiring, but a captor can take it off you.", lines: ["Armor 8 PD/8 ED, OIF"]}
      - {id: vibrate, name: Vibration, says: "Stronger, but you must switch it on and it tires you.", lines: [Force Field 10 PD/10 ED]}
  - name: How fast do you run?
    step: powers
    one: true
    typical: 20 to 30 inches of Running for a speedster, where an inch is one hex of the map
    cards:
      - {id: jog, name: Like a race car, says: Cross the battlefield in one move., lines: ['+14" Running']}
      - {id: run, name: Like the wind, says: Nothing on the ground gets away., lines: ['+19" Running']}
  - name: What else can you do?
    step: powers
    cards:
      - {id: walls, name: Running up walls, says: Any surface is a road., lines: [Clinging]}
      - {id: change, name: Instant costume, says: Change between two blinks., lines: [Instant Change]}
      - {id: read, name: Speed reading, says: Finish the file while the clerk looks away., lines: [Speed Reading]}
      - {id: heal, name: Fast healing, says: Wounds close in moments., lines: [Regeneration 1 BODY per Turn]}
  - name: What did your speed cost you?
    step: disadvantages
    cards:
      - {id: hungry, name: Always starving, says: You weaken quickly without huge meals., lines: ["Physical Limitation: Must eat constantly (Frequently, Greatly)"]}
      - {id: cold, name: Slowed by cold, says: Cold attacks stun you twice as badly., lines: ["Vulnerability: Cold (Uncommon, 2x, STUN)"]}
      - {id: jitter, name: Never still, says: It takes real effort not to blur., lines: ["Distinctive Features: Blurs at the edges (Concealable, Noticed)"]}
