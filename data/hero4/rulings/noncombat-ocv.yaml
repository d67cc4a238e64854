name: OCV at noncombat speed
page: 142
rules: [noncombat-movement]
kind: no-number
problem: One sentence sets both OCV and DCV to half of normal DCV.
decision: Each is half of its own normal value.
reason: The same paragraph goes on to halve OCV by itself.
