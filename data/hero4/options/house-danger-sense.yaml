name: Danger Sense
kind: house
source: Combat and You
rule: danger-sense
book: It has its own roll, from 11-, which saves you from surprise.
summary: Danger Sense greatly improves your PER Roll against certain attacks in combat. The GM sets the bonus and says
  which attacks.
mechanical: false
