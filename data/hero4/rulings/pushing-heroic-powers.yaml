name: Pushing a Power in a heroic game
page: 169
rules: [pushing]
kind: silence
problem: >-
  The heroic rule speaks only of STR.
decision: >-
  Only STR can be Pushed in a heroic game. A GM who lets a spell or Power be Pushed can use the same roll and limit.
reason: >-
  Powers are named only in the superheroic rule.
