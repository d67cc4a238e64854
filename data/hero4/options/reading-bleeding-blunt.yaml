name: Blunt wounds bleed every Phase
page: 165
kind: reading
ruling: bleeding-blunt
rule: bleeding
summary: A wound made wholly by blunt or normal damage uses the lower row, but loses that STUN every Phase.
