name: No Paramedic penalty for lost BODY
page: 161
kind: reading
ruling: dying-paramedic-penalty
rule: death-and-dying
rules: [paramedic]
summary: >-
  The penalty for a patient's negative BODY is an extra that the campaign leaves out, as the Paramedic Skill allows.
