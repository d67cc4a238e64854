name: Armor weighs half of the chart
page: 204
kind: reading
ruling: armor-weight
rule: body-armor
rules: [building-armor]
summary: Armor weighs what the formula for Mass gives, which is half of each figure on the chart.
changes:
  figures/building-equipment.chart_weight_times: 1/2
