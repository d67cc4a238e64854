name: Nine times the END
page: 107
rules: [increased-endurance]
kind: silence
problem: The table goes from ×8 to ×10.
decision: ×9 END is priced as ×8.
reason: That is the last value that the multiple has fully earned.
