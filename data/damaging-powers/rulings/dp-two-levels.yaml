name: Two more damage levels
rules: [dp-rolled-twice]
problem: From the top two rows, two more levels run off the table. Nothing says what the raised rating costs.
decision: Pay the new row's PR; the designer can keep the old price. Past 1d20 is the GM's call, so the designer stops
  there and says so.
reason: Each rating has one listed cost, and the table gives no pattern to extend.
