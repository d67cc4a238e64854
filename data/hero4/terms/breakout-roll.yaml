name: Breakout roll
page: 76
marks: [breakout roll, breakout rolls]
rule: mental-powers#breakout
definition: The EGO Roll by which a target throws off a lasting Mental Power.
