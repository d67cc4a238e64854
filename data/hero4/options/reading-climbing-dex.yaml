name: Climbing rolls on STR
page: 19
kind: reading
ruling: climbing-dex
rule: climbing
summary: It rolls on STR, as the Skill List prints it and the errata deny.
changes:
  skills/climbing.roll: str
  skills/climbing.grounds.roll: reading-climbing-dex
