name: Brick
page: 11
order: 1
summary: Immensely strong and hard to hurt. The simplest to play.
tactics: Stand between the danger and your friends. Punch the biggest foe, grab the quick ones, and throw things at fliers.
picks: [str-60, dex-18, con-28, int-13, pre-20, tough, hide, leap, planted, brawler, heal, airless, mechanics, streetwise, paramedic, job, city, villains, contact, favor,
  secret, no-killing, protective, cocky, nemesis, syndicate, loved-one, huge, mind-weak, clumsy]
groups:
  - name: What protects you?
    step: powers
    one: true
    typical: 18 to 28 of each defense in all, some of it proof against bullets; less if you are very hard to hit
    cards:
      - {id: hide, name: Bulletproof skin, says: Always there and never tiring., lines: [Armor 10 PD/14 ED]}
      - {id: plates, name: Armor that you wear, says: "Cheaper, because a captor can take it off you.", lines: ["Armor 10 PD/14 ED, OIF"]}
  - name: What else can you do?
    step: powers
    says: Your Strength is already your attack.
    typical: 10 to 12 dice of ordinary damage, or another attack of the same price
    cards:
      - {id: leap, name: Huge leaps, says: Cross a city block in a bound., lines: ['+10" Superleap']}
      - {id: planted, name: Hard to shift, says: Blows do not send you flying so far., lines: ['Knockback Resistance -3"']}
      - {id: brawler, name: Practiced brawler, says: You are better at hitting or dodging up close., lines: [+1 with Hand-to-Hand Combat]}
      - {id: fly, name: Flight, says: Take the fight to the sky., lines: ['10" Flight']}
      - {id: heal, name: Fast healing, says: Wounds close in moments., lines: [Regeneration 1 BODY per Turn]}
      - {id: airless, name: No need to breathe, says: Gas and deep water cannot choke you., lines: [Life Support (self-contained breathing)]}
  - name: What did your strength cost you?
    step: disadvantages
    cards:
      - {id: huge, name: Enormous, says: It takes a real disguise to hide your build., lines: ["Distinctive Features: Enormous (Concealable, Noticed)"]}
      - {id: mind-weak, name: An open mind, says: Mental attacks hurt you half as much again., lines: ["Vulnerability: Mental attacks (Common, 1 1/2x, STUN)"]}
      - {id: clumsy, name: Breaks things, says: Delicate work is beyond you., lines: ["Physical Limitation: Breaks delicate things (Frequently, Greatly)"]}
      - {id: temper, name: A temper, says: You may lose control when a friend is hurt., lines: ["Enraged: A friend is hurt (Common, 11-, recover 11-)"]}
