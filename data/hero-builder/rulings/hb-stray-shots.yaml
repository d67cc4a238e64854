name: Rolling a stray shot
rules: [hb-shooting-into-groups]
problem: >-
  After a miss you roll again, and odds or evens picks the victim. What the second roll must reach is not given.
decision: >-
  Pick the bystander first, halving the group by odds or evens until one is left. Then make the attack roll against
  their Armor. A second miss hits nobody. The tool can leave your bonuses out of that roll.
reason: The second roll decides whether anyone is hit, and the attack roll is the chapter's only test of that.
