name: Disabling
page: 164
rule: disabling
summary: A very heavy wound does lasting harm to the part that it hits.
