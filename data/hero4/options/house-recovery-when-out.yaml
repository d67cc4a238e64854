name: Recovery while Knocked Out
kind: house
source: Combat and You
rule: knockout#depth
rules: [recovery]
book: You recover once a Turn from -11 STUN and once a minute from -21, and from -31 the GM decides.
summary: 'Each further 10 STUN below 0 slows your Recoveries by one step of the Time Chart: once a Turn from -11, once
  a minute from -21, then every 5 minutes from -31, every hour from -41, and so on.'
