name: Bureaucratics and Streetwise roll on PRE
page: 20
rules: [bureaucratics, streetwise]
origin: errata
kind: no-number
problem: >-
  The list of PRE-based Skills leaves both out.
decision: >-
  Both are PRE-based, so a level with that group helps them.
reason: >-
  The publisher's errata say so.
