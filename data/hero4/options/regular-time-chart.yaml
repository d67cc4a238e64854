name: Optional time intervals
page: 140
rule: time-chart#optional-intervals
summary: From a Turn upward, each step of the Time Chart is about five times the one before.
