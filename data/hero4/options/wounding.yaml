name: Wounding
page: 162
rule: wounding
summary: A character who takes BODY needs an EGO Roll to attack in the next Phase.
