name: Growth, Shrinking and target size
page: 151
rules: [target-size]
kind: silence
problem: Both Powers change their user's DCV for size. The book does not say whether the attacker's size modifier applies too.
decision: Use the Power's change to DCV alone.
reason: It is the same 2 points for each doubling or halving of height, so using both would count one thing twice.
