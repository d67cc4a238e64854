name: Half a point of a Characteristic is paid
page: 14
kind: reading
ruling: half-point-characteristics
rule: comeliness
rules: [end, rounding]
summary: An odd point of COM or END costs a whole Character Point, and returns none when it is sold.
