name: Part of a step of STR
page: 199
rules: [str-minimum]
kind: two-readings
problem: >-
  Nothing is said of STR that is over or under the minimum by less than a full step. Some weapons gain 2 Damage
  Classes per 15 or 12½ STR, with no word on gaining one.
decision: >-
  Only full steps count, either way. Those weapons gain one class per 7½ or 6¼ STR.
reason: >-
  The rules count “for every” so much STR. The slower rates are the usual 5 STR with an Advantage of +½ or +¼ on it.
