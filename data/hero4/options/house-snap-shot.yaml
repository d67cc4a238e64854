name: Snap Shot
kind: house
source: Combat and You
rule: snap-shot
book: >-
  It is for shooting, and you duck back in the next Segment.
summary: >-
  From full concealment you move, attack and move back, open to attack only from your DEX to the end of that Segment.
  The GM may allow it hand-to-hand.
changes:
  maneuvers/snap-shot.exposed_segments: 0
  maneuvers/snap-shot.hand_to_hand: true
