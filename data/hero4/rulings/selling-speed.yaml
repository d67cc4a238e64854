name: Selling back a fraction of SPD
page: 15
rules: [speed, lowering-characteristics]
kind: silence
problem: Tenths of SPD can be bought, but the rules do not say whether they can be sold.
decision: Each tenth sells for what it costs, and the sale is your one lowered Figured Characteristic. You may instead keep the fraction, for nothing.
reason: The book's two stock characters with SPD 1 are paid for their fractions.
