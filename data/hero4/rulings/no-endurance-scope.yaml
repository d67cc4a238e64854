name: What No Endurance removes
page: 209
rules: [no-endurance]
kind: silence
problem: The option speaks of dropping Power Limitations along with END, but explains only END. It is silent on Pushing and on drowning.
decision: Costs END and Increased Endurance Cost are worth nothing, and other Limitations stand. A Push costs no END. A character without air still loses END.
reason: Only those two Limitations stop limiting, and END is the only clock that drowning has.
