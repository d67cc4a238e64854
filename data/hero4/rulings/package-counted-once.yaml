name: Writing a package on the sheet
page: 129
rules: [package-deals]
kind: slip
problem: The book has you pay the net cost and also list the package's Disadvantages, which would count them twice.
decision: List what it buys at full price, and its Disadvantages and Package Bonus on the other side. The package cost is only the difference.
reason: The book lists the bonus under Disadvantages so that the totals balance, which works only this way.
