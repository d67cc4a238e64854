name: How long an impairment lasts
page: 164
rules: [impairing]
kind: silence
problem: >-
  The impairment time table is called for only under head wounds.
decision: >-
  Roll on it for any impaired location, unless the GM prefers to wait for the wound to heal.
reason: >-
  No other duration is given, and Disabling uses the same table for every location.
