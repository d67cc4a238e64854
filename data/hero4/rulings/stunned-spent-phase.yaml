name: Stunned after an abort
page: 160
rules: [stunning, aborting]
kind: silence
problem: Recovering takes the next Phase, which an abort may have spent already.
decision: A Phase that was given up to an abort cannot also end being Stunned. The one after it does.
reason: Recovering takes a full Phase, and that one has been used.
