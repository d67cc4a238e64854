name: Noticing Mental Powers
kind: house
source: Combat and You
rule: mental-powers
rules: [mental-combat]
book: Anyone attacked with a Mental Power senses it, and knows who did it.
summary: On Earth, player characters who often deal with mentalists learn to notice Mental Powers used on themselves,
  unless the attacker rolls very well. Ordinary people never notice, except perhaps in dreams.
mechanical: false
