name: Range Skill Levels at 9"
page: 36
rules: [range-skill-levels]
kind: slip
problem: >-
  The book's example takes 9" as -2, where the Range Modifier table gives -4.
decision: >-
  Use the table. Three levels leave -1 at that range.
reason: >-
  The table is the rule, and the example only illustrates it.
