name: Abilities in an opposed check
rules: [hb-opposed-checks]
problem: A check adds the Skill and its ability, but the example of an opposed one names only Skill Bonuses.
decision: >-
  Both sides add the Skill and its ability. The tool can leave the abilities out.
reason: It is still a Skill check, and no rule takes the ability away.
