name: An automaton stops below 0 BODY
page: 181
kind: reading
ruling: automaton-stops
rule: takes-no-stun
summary: It goes on at exactly 0 BODY, and stops only below that, as the rule says.
changes:
  figures/automatons.stops_at: -1
