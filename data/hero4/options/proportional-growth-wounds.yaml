name: Wounds shrink in proportion
page: 73
rule: growth#wounds
summary: Leaving Growth keeps the same share of BODY lost, in place of shedding wounds with the extra BODY.
