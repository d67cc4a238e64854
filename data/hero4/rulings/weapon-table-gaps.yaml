name: Gaps in the weapon tables
page: 200
rules: [weapons]
kind: lost-text
problem: >-
  Our copy has lost a few cells, some damage has no N or K, and some notes have come loose from their rows. No
  Autofire is given for the machine guns or the Auto Rifles, and no grip for submachine guns, shotguns or heavy
  weapons.
decision: >-
  We fill each gap from its neighbors and mark it †. Those guns get the usual burst of 5, and are held like rifles.
  The Sling's STR Min of 19 and the Stiletto's normal rate for STR stand as printed.
reason: >-
  The .41 Magnum's 12 is a third of its Active Points, as the rules for building guns would make it. Every other
  automatic weapon fires 5 shots.
