# Model-written characters, as typed. `totals` are Characteristics, abilities and Disadvantages.
- name: Glasswind
  type: superhero
  totals: [113, 137, 150]
  lines: |-
    15    STR    5
    23    DEX    39
    23    CON    26
    10    BODY   0
    13    INT    3
    11    EGO    2
    15    PRE    5
    14    COM    2
    6     PD     3
    8     ED     3
    5     SPD    17
    10    REC    4
    50    END    2
    32    STUN   2
    50    Multipower: Shard Storm, 50 point reserve
    5u    10d6 Energy Blast
    5u    5d6 Entangle
    4u    2d6 RKA, Armor Piercing (+1/2)
    8m    4d6 Flash vs. Normal Sight
    15    Elemental Control: Living Glass, 15 point base
    15    a) 12 PD/12 ED Force Field, 1/2 END (+1/4)
    14    b) 16" Flight, Does not work in water (-1/4)
    5     5 points Flash Defense (Sight Group)
    5     Infrared Vision
    4     +2 OCV with Energy Blast
    3     Acrobatics 14-
    2     Science: Optics 11-
    2     KS: Stained Glass 11-
    15    Secret Identity
    20    Psychological Limitation: Code Against Killing (Common, Total)
    15    Psychological Limitation: Show-off (Very Common, Moderate)
    20    Hunted: The Kiln Society (More Powerful, NCI) 8-
    15    Hunted: Lady Anneal (As Powerful) 11-
    15    DNPC: Apprentice (Normal) 11-
    10    Vulnerability: 2x STUN from Sonics (Uncommon)
    15    Susceptibility: Intense cold, 2d6 per Turn (Uncommon)
    15    Distinctive Features: Translucent skin (Concealable, Major Reaction)
    10    2d6 Unluck
- name: Tamsin Quill
  type: hero
  totals: [69, 81, 75]
  lines: |-
    13    STR    3
    18    DEX    24
    13    CON    6
    11    BODY   2
    23    INT    16
    11    EGO    2
    15    PRE    5
    12    COM    1
    9     PD     7
    4     ED     1
    3     SPD    2
    6     REC    0
    26    END    0
    25    STUN   0
    4     Martial Strike
    4     Martial Block
    4     Martial Dodge
    3     Martial Throw
    6     +2 with Kung Fu (tight group)
    3     Breakfall 13-
    3     Conversation 12-
    3     Deduction 14-
    3     Navigation 11-
    3     Paramedic 14-
    5     Stealth 14-
    1     Familiarity with Lockpicking 8-
    3     Linguist
    0     Language: English (native)
    3     Language: Malay (idiomatic)
    2     Language: Portuguese (completely fluent)
    1     Language: Arabic (fluent conversation)
    3     Scholar
    2     KS: Shipwrecks (INT-based) 14-
    2     KS: Smuggling Rings 12-
    1     KS: Maritime Law 11-
    2     AK: South China Sea 11-
    2     Science: Archaeology 11-
    2     WF: Small Arms
    2     +1 Range Skill Level with pistols
    1     TF: Boats
    1     TF: Scuba
    3     Contact: Harbour master 12-
    1     Passport
    3     Bump of Direction
    3     Lightsleep
    2     +2" Swimming (4" total)
    15    Psychological Limitation: Never leaves crew behind (Common, Strong)
    10    Psychological Limitation: Nosy (Common, Moderate)
    15    Hunted: Salvage cartel (More Powerful) 8-
    10    Watched: Customs service (More Powerful, NCI) 8-
    10    DNPC: Nephew (Normal) 8-
    5     Distinctive Features: Anchor tattoos (Easily Concealable, Noticed)
    5     Physical Limitation: Deaf in one ear (Infrequently, Slightly)
    5     Rivalry: Professional, another wreck diver
# These have the figures of the book's samples (pages 130 to 134), recomputed.
- name: Wick the cutpurse
  type: hero
  totals: [69, 81, 75]
  lines: |-
    STR 15
    DEX 20
    CON 10
    BODY 10
    INT 18
    EGO 13
    PRE 13
    COM 14
    PD 4
    ED 3
    SPD 4
    REC 5
    END 26
    STUN 23
    Psychological Limitation: Keeps every promise (Common, Strong)
    Psychological Limitation: Gambles (Common, Moderate)
    Reputation: Cutpurse 14-
    Distinctive Features: Branded hand (Concealable, Noticed)
    Hunted: The harbor watch (More Powerful, NCI, Limited Geographical Area) 14-
    Streetwise 13-
    Stealth 15-
    Sleight of Hand
    Climbing
    Breakfall
    Lockpicking
    Gambling
    Shadowing
    KS: Wharves 12-
    +1 Overall Level
    Lightsleep
    Ambidexterity
    Fast Draw 13-
    Language: Lowland (native)
    Language: Dock cant (completely fluent)
    WF: Common Melee Weapons
    +3 w/Melee Weapons
    Contact: A pawnbroker 12-
    Gray brooch: Invisibility to Normal Sight, Independent, IIF
- name: Envoy Marrow
  type: competent-normal
  totals: [49, 44, 43]
  lines: |-
    STR 15
    DEX 15
    CON 13
    BODY 9
    INT 13
    EGO 10
    PRE 23
    COM 12
    PD 4
    ED 3
    SPD 3
    REC 7
    END 26
    STUN 24
    Psychological Limitation: Must win arguments (Common, Strong)
    DNPC: Uncle (Normal, 11-, useful skills)
    Age 40+
    Monitored by The ministry (More Powerful, 14-)
    Concealment
    Security Systems
    High Society
    Conversation
    Bribery
    Disguise
    Computer Programming
    Familiarity with Persuasion
    KS: Treaties 13-
    KS: Ciphers 11-
    +2 with High Society, Disguise, or Conversation
    Language: Rimward (native)
    Language: Portside
    WF: Small Arms
    WF: Deck guns
    +1 with lasers
    Starship License
    Favor: A consul
- name: Cinderveil
  type: superhero
  totals: [122, 128, 150]
  lines: |-
    STR 13
    DEX 26
    CON 23
    BODY 10
    INT 13
    EGO 13
    PRE 18
    COM 18
    PD 7
    ED 7
    SPD 5
    REC 10
    END 46
    STUN 29
    Psychological Limitation: Protects children (Common, Total)
    Psychological Limitation: Dreads deep water (Common, Strong)
    Psychological Limitation: Vain (Very Common, Moderate)
    Distinctive Features: Smells of smoke (Concealable, Noticed)
    Hunted: The ash court (As Powerful, NCI) 11-
    Hunted: Fire marshals (More Powerful, NCI, Limited Geographical Area) 11-
    DNPC: Landlord (Normal) 11-
    Reputation: Arsonist 14-
    Rivalry: A glassblower (Professional, superior)
    Dependence: Open flame (Very Common, 1d6 per Turn)
    Elemental Control: Embers, 25 point base, OIF
    a-17 10d6 Energy Blast
    b-17 20 PD/20 ED Force Field, Hardened
    c-22 3d6 Flash vs. Hearing Sense Group, Area Effect Cone, No Range, 2x Endurance
    d-17 25" Flight
    e-10 4d6 Absorption, all Powers of one special effect (+2), Only vs. fire (-2)
    f-10 75% Resistant Energy Damage Reduction, Only vs. fire (-2)
    Ultrasonic Hearing
    +3 Enhanced Perception with Hearing
    KS: Kilns 12-
    AK: The foundry district
    +2 OCV w/EB
- name: A bungler
  type: incompetent-normal
  totals: [-22, 2, 0]
  lines: |-
    STR 8
    DEX 8
    CON 8
    BODY 8
    INT 8
    EGO 8
    PRE 8
    COM 10
    PD 2
    ED 2
    SPD 2
    REC 4
    END 16
    STUN 16
    PS: Clerk
    KS: Chess
    -1" Running
- name: A pensioner
  type: incompetent-normal
  totals: [-24, -1, 5]
  sells_speed: true
  lines: |-
    STR 5
    DEX 8
    CON 5
    BODY 8
    INT 13
    EGO 13
    PRE 10
    COM 10
    PD 1
    ED 1
    SPD 1
    REC 2
    END 10
    STUN 14
    Age 40+
    PS: Clerk
    KS: Chess 8-
    -2" Running
- name: A toddler
  type: incompetent-normal
  totals: [-59, 9, 0]
  sells_speed: true
  problems: [STR]
  lines: |-
    STR 0
    DEX 8
    CON 5
    BODY 5
    INT 7
    EGO 5
    PRE 5
    COM 10
    PD 1
    ED 1
    SPD 1
    REC 2
    END 10
    STUN 8
    1 level of Shrinking, 0 END, Persistent, Always On
    -2" Running
- name: A clerk
  type: normal
  totals: [0, 5, 5]
  lines: |-
    PS: Clerk
    KS: Chess
    Familiarity with Trading
    Age 40+
- name: A porter
  type: skilled-normal
  totals: [20, 12, 10]
  lines: |-
    STR 13
    DEX 11
    CON 13
    BODY 10
    INT 10
    EGO 10
    PRE 10
    COM 10
    PD 4
    ED 3
    SPD 3
    REC 5
    END 26
    STUN 24
    PS: Clerk
    KS: Chess
    Trading 8-
    Riding 8-
    Climbing
    Streetwise
    Poor
    1d6 Unluck
- name: A ranger
  type: competent-normal
  totals: [39, 34, 25]
  lines: |-
    STR 13
    DEX 14
    CON 13
    BODY 10
    INT 13
    EGO 11
    PRE 13
    COM 10
    PD 5
    ED 4
    SPD 3
    REC 6
    END 26
    STUN 25
    PS: Ranger 12-
    KS: Chess
    Trading 8-
    Riding 8-
    Climbing
    Survival
    Lightsleep
    Tracking 13-
    Stealth 13-
    +1 with Ranged Combat
    +1" Running
    WF: Bows
    Destitute
    3d6 Unluck
