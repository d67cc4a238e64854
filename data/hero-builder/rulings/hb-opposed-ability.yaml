name: Abilities in an opposed check
rules: [hb-opposed-checks]
problem: A check adds the Skill and its ability, but the example of an opposed one names only Skill Bonuses.
decision: >-
  Both sides add the Skill and its ability. For the other reading, leave both Ability Bonuses at 0 in the tool.
reason: It is still a Skill check, and no rule takes the ability away.
