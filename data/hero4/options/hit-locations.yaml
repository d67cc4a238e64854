name: Hit locations
page: 162
rule: hit-locations
summary: Roll where each blow lands, and multiply its damage by that location.
