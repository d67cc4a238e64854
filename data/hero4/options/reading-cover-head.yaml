name: Only a bare head earns the larger penalty
page: 149
kind: reading
ruling: cover-head
rule: cover
summary: The larger penalty needs just the head to show. A target whose shoulders show too counts as half hidden.
mechanical: false
changes:
  combat-modifiers/heavy-cover.name: Only the head shows
