name: The bonus for a long look
page: 137
rules: [perception-modifiers]
kind: two-readings
problem: The text lends a two-Phase look the Set bonus and calls it +2. Set is +1, and the sight table gives +2 for one Phase.
decision: Use the sight table, with +1 for a half Phase and +2 for a full one.
reason: It is the rule written for looking; the other is a loose comparison.
