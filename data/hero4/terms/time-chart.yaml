name: Time Chart
page: 140
marks: [Time Chart]
rule: time-chart
definition: The ladder of durations along which Powers and Skills move by steps.
