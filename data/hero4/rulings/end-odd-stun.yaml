name: Burning STUN for an odd point of END
page: 168
rules: [endurance, holding-breath]
kind: two-readings
problem: STUN pays for END at 1d6 for every 2, and nothing is said of a single point.
decision: An odd point of END costs ½d6 STUN.
reason: It keeps the rate exact. Rounding down would let a drowning character pay 1 END a Phase forever.
