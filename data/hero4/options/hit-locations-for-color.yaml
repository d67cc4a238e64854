name: Hit locations for color only
page: 162
rule: hit-locations
summary: Roll where each blow lands, but leave its damage as it is.
