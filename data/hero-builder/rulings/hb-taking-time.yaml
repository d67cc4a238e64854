name: Taking extra time
rules: [hb-skill-checks]
problem: >-
  Ten minutes earn +1. It is not said whether they come on top of the rolled time, or whether twenty earn more.
decision: >-
  The check takes ten minutes in all, and the bonus comes once. The tools can add the rolled time, and repeat the
  bonus.
reason: The chapter gives one time and one bonus, not a rate.
