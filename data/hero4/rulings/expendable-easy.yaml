name: An Expendable Focus that is easy to replace
page: 105
rules: [focus]
kind: silence
problem: The book prices an Expendable Focus only from hard to replace upward.
decision: One that is easy to replace adds nothing.
reason: The value rests wholly on the difficulty, and what does not limit is worth nothing.
