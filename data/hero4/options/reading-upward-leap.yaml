name: An upward leap is a quarter
page: 144
kind: reading
ruling: upward-leap
rule: leaping
rules: [jumping, falling]
summary: An upward leap is a quarter of the forward one, as the text beside the Strength Table says.
changes:
  figures/leaping.upward_times: 1/4
