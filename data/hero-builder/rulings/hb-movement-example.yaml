name: Spaces from Constitution
rules: [hb-movement]
problem: The chapter's worked example gives a Constitution Bonus of +4 one extra space, where its rule gives two.
decision: >-
  Follow the rule. Dexterity +2 with Constitution +4 moves 6 spaces, or 30 feet, not 5. The tool can instead give
  one space for each +4.
reason: The rule is stated twice, in the same terms.
