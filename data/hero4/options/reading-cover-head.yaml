name: Only a bare head earns the larger penalty
page: 149
kind: reading
ruling: cover-head
rule: cover
summary: The larger penalty needs just the head to show. A target whose shoulders show too counts as half hidden.
changes:
  combat-modifiers/heavy-cover.ocv: -2
  combat-modifiers/heavy-cover.ruling: reading-cover-head
