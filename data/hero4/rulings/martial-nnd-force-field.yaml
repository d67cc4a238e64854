name: A Force Field stops martial NND attacks
page: 157
rules: [nerve-strike, choke-hold]
kind: no-number
problem: The combat chapter lists a Force Field among the defenses. The Martial Arts Skill leaves it out.
decision: A Force Field stops both Nerve Strike and Choke Hold.
reason: The combat chapter has the fuller description.
