name: Which die is which level
rules: [ltl-power-dice]
problem: The chapter never prints the dice in order.
decision: We assume d4, d6, d8, d10, d12 and d20 for levels 1 to 6. Each tool that turns a level into a die takes another
  ladder.
reason: Its recovery examples make level 2 a d6 and level 4 a d10, and it puts d20 one step above d12.
