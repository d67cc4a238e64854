name: Mentalist
page: 11
order: 4
summary: Reads minds and strikes at them, straight through any armor.
tactics: Stay behind your friends, where you can see. Go for the armored foes, whose minds are often their weak point.
picks: [str-10, dex-20, con-18, ego-23, pre-15, tough, tireless, stubborn, psychic, shield, guarded, link, conversation, persuasion, job, city, villains,
  secret, no-killing, protective, curious, nemesis, syndicate, unlucky, loved-one, noise, frail, feared]
groups:
  - name: How do you attack?
    step: powers
    one: true
    typical: 10 to 12 dice of ordinary damage, or another attack of the same price
    cards:
      - {id: mind-bolt, name: A mental blow, says: Knocks people out whatever armor they wear., lines: [5d6 Ego Attack]}
      - id: psychic
        name: A master of minds
        says: Choose each time to stun, read, command or deceive a mind.
        lines: [{line: Multipower (50-point reserve), slots: [u 5d6 Ego Attack, u 10d6 Telepathy, u 10d6 Mind Control, u 10d6 Mental Illusions]}]
  - name: What protects you?
    step: powers
    one: true
    typical: 18 to 28 of each defense in all, some of it proof against bullets; less if you are very hard to hit
    cards:
      - {id: shield, name: A shield of will, says: "Strong, but you must switch it on and it tires you.", lines: [Force Field 12 PD/12 ED]}
      - {id: coat, name: An armored coat, says: "Never tiring, but a captor can take it off you.", lines: ["Armor 10 PD/10 ED, OIF"]}
  - name: What else can you do?
    step: powers
    cards:
      - {id: guarded, name: A guarded mind, says: Other mentalists find you hard going., lines: [6 points Mental Defense]}
      - {id: link, name: Silent speech, says: Talk mind to mind with anyone who is willing., lines: ["Mind Link, any one mind"]}
      - {id: float, name: Levitation, says: Rise to where you can see everyone., lines: ['5" Flight']}
      - {id: lift, name: Moving things by thought, says: A pair of unseen hands., lines: [10 STR Telekinesis]}
      - {id: recall, name: Perfect memory, says: You forget nothing that you have studied., lines: [Eidetic Memory]}
  - name: What did your gift cost you?
    step: disadvantages
    cards:
      - {id: noise, name: Crowds are deafening, says: You cannot think among many minds., lines: ["Physical Limitation: Cannot think in crowds (Frequently, Greatly)"]}
      - {id: frail, name: Delicate nerves, says: Sonic attacks stun you twice as badly., lines: ["Vulnerability: Sonics (Uncommon, 2x, STUN)"]}
      - {id: feared, name: A psychic glare, says: Other mentalists notice you at once., lines: ["Distinctive Features: Psychic glare (Concealable, Noticed)"]}
