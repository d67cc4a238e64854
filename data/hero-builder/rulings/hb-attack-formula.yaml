name: What an attack adds
rules: [hb-basic-attack]
problem: >-
  One formula adds an ability and a Skill (Ability) Bonus, which already holds an ability. The other adds Strength,
  the Level Bonus and any modifiers.
decision: >-
  Add the ability, the Level Bonus, the Skill's own bonus and any others, each once. The tools can count the ability
  twice.
reason: The chapter's worked example adds up in just this way.
