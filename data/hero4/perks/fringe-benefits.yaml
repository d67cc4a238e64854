name: Fringe Benefit
page: 44
subject: Where it holds, or what it is
writes: "{benefit}"
example: Press Pass
parts:
  benefit:
    name: benefit
    shape: choice
    standalone: true
    covers: [points]
    grades:
      right-to-marry: {name: Right to Marry, points: 1}
      weapon-permit:
        name: Weapon Permit
        points: 1
        says: [Weapon Permit, Gun Permit]
      press-pass: {name: Press Pass, points: 1}
      international-drivers-license:
        name: International Driver's License
        points: 1
        says: [International Driver's License, International Drivers License, International Driving License]
      starship-license: {name: Starship License, points: 1, says: [Starship License, Starship Pilot License]}
      passport: {name: Passport, points: 1}
      professional-license:
        name: Professional License
        points: 1
        says: [Professional License, License to Practice a Profession, License to Practice, Medical License, Law License]
      concealed-weapon-permit:
        name: Concealed Weapon Permit
        points: 2
        says: [Concealed Weapon Permit, Concealed Carry Permit]
      local-police-powers: {name: Local Police Powers, points: 2}
      private-investigator-license:
        name: Private Investigator License
        points: 2
        says: [Private Investigator License, Private Investigator's License, PI License]
      lower-nobility:
        name: Lower Nobility
        points: 2
        says: [Lower Nobility, Member of the Lower Nobility]
      low-justice: {name: Low Justice, points: 3}
      national-police-powers:
        name: National Police Powers
        points: 3
        says: [National Police Powers, Federal Police Powers, Federal/National Police Powers]
      computernet-access:
        name: Galactic Computernet Access Card
        points: 3
        says: [Galactic Computernet Access Card, Galactic Computernet Access]
      aristocracy:
        name: Aristocracy
        points: 5
        says: [Aristocracy, Member of the Aristocracy]
      international-police-powers: {name: International Police Powers, points: 5}
      diplomatic-immunity: {name: Diplomatic Immunity, points: 5}
      license-to-kill:
        name: License to Kill
        points: 10
        says: [License to Kill, Licence to Kill]
      head-of-state: {name: Head of State, points: 10}
  points:
    name: The GM's price
    shape: count
    points: 1
    most: 99
    by_value: true
    says: ["# points"]
    help: Only for a benefit that the book does not list.
