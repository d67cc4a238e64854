name: Off hand
page: 152
rule: off-hand
summary: A weapon in the weaker hand takes an OCV penalty.
