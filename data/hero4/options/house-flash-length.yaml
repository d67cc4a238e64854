name: How long a Flash lasts
kind: house
source: Combat and You
rule: flash
rules: [flash-defense]
book: Each BODY past Flash Defense costs one of the target's Phases.
summary: A Flash lasts one Segment for each BODY that its dice show past Flash Defense, whatever the target's SPD.
