name: Who wins a challenge
rules: [ltl-power-dice]
problem: Resolving a challenge belongs to another chapter.
decision: >-
  We assume that each side rolls its die and the higher wins. A tie is reported as a tie. The tools can give ties to
  either side, ask for a bigger lead, or let the lower die win.
reason: The chapter has heroes roll against a die, and treats keeping the lower of two rolls as a penalty. It never mentions
  ties.
