name: An odd point of COM or END
page: 14
rules: [comeliness, end, rounding]
kind: two-readings
problem: One point of COM or END costs half a Character Point, and the rules do not say what becomes of the half.
decision: Round each Characteristic's cost by itself, in the character's favor. A half is dropped from a price and made up in a refund.
reason: The rounding rule claims every fraction in the game but SPD.
