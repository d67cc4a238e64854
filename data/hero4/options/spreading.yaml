name: Spreading
page: 151
rule: spreading
summary: An Energy Blast can trade dice for OCV or for width.
