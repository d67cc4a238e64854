name: Off hand
page: 151
rule: off-hand
summary: A weapon in the weaker hand takes an OCV penalty.
