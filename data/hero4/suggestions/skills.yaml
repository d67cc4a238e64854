name: Suggested Skills
page: 18
order: 2
groups:
  - name: What are you good at?
    step: skills
    typical: 10 to 30 points of Skills, and more for an agent or a martial artist
    cards:
      - {id: acrobatics, name: Tumbling, says: Flip over obstacles and surprise a foe., lines: [Acrobatics]}
      - {id: breakfall, name: Landing on your feet, says: Get straight back up when you are knocked down., lines: [Breakfall]}
      - {id: stealth, name: Sneaking, says: Move unseen and unheard., lines: [Stealth]}
      - {id: detective, name: Detective work, says: Find the clues and see what they mean., lines: [Criminology, Deduction]}
      - {id: burglar, name: Breaking in, says: Get past locks and alarms., lines: [Lockpicking, Security Systems]}
      - {id: streetwise, name: Knowing the streets, says: Find out who is up to what., lines: [Streetwise]}
      - {id: persuasion, name: Talking people round, says: Be believed., lines: [Persuasion]}
      - {id: conversation, name: Drawing people out, says: Learn things without seeming to ask., lines: [Conversation]}
      - {id: paramedic, name: First aid, says: Keep the badly hurt alive., lines: [Paramedic]}
      - {id: mechanics, name: Fixing machines, says: Repair an engine or wreck one., lines: [Mechanics]}
      - {id: computers, name: Computers, says: Write programs and break into them., lines: [Computer Programming]}
      - {id: tactics, name: Reading a fight, says: See the ambush before it is sprung., lines: [Tactics]}
  - name: What else is in your life?
    step: skills
    cards:
      - {id: job, name: A day job, says: You are competent at a trade. Name it on your sheet., lines: ["PS: Day job"]}
      - {id: city, name: Your city, says: You know its short cuts and its neighborhoods., lines: ["CK: Home city"]}
      - {id: villains, name: Who's who in masks, says: You know the villains and their habits., lines: ["KS: Supervillains"]}
      - {id: contact, name: A friend on the force, says: A detective often takes your call., lines: ["Contact: Police detective 11-"]}
      - {id: favor, name: Someone owes you, says: A reporter will do you one good turn., lines: ["Favor: A reporter"]}
      - {id: money, name: Well off, says: You never worry about the rent., lines: ["Money: Well Off"]}
      - {id: luck, name: Lucky, says: Now and then things just go your way., lines: [1d6 Luck]}
