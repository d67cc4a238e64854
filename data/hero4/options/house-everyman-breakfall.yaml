name: Breakfall for everyone
kind: house
source: Combat and You
rule: everyman-skills
rules: [breakfall, dive-for-cover]
book: >-
  Breakfall is on no Everyman list.
summary: >-
  Breakfall is an Everyman Skill, so everyone has it.
