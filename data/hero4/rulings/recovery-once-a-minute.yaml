name: Timing Recoveries in a deep Knockout
page: 161
rules: [recovery]
kind: silence
problem: The Knockout table does not say when its minute starts, or whether the pace changes as STUN comes back.
decision: The minute runs from the blow, or from the last Recovery. Read the table again after every Recovery.
reason: The table is read by the character's current STUN, not by the lowest that it reached.
