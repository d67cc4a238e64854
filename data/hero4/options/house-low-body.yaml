name: Hurt below half BODY
kind: house
source: Combat and You
rule: body
rules: [wounding]
book: Lost BODY brings no penalty, except under the optional wound rules.
summary: In a heroic game, having less than half your BODY left brings serious penalties. The guide names none, so the
  GM sets them.
