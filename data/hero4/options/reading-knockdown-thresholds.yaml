name: Knockdown at exactly half or all BODY
page: 165
kind: reading
ruling: knockdown-thresholds
rule: knockdown
summary: A wound of exactly half the target's full BODY staggers them, and one of exactly all of it knocks them down.
