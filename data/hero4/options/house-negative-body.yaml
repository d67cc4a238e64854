name: Negative BODY
kind: house
source: Combat and You
rule: death-and-dying
rules: [body, recovering-body]
book: At 0 BODY or less you are dying, but you stay conscious.
summary: In a heroic game, negative BODY leaves you unconscious until your BODY is above 0 again. A superhero acts normally
  down to 0 BODY, and below that cannot move.
