name: Slips in the stock characters
page: 133
rules: [stock-characters]
kind: slip
problem: >-
  The Skilled Normal pays a point for ED 3, which is free, and gets nothing back for REC 5, one below its base. The Competent
  Normal pays 3 for a 1-point weapon group. The Senior's costs are added wrongly.
decision: The Skilled Normal has ED 4 and REC 6. The other two keep their figures, and have points unspent.
reason: Those values fit the Skilled Normal's printed costs and budget exactly. The other slips change nothing in play.
