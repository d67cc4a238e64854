name: The Package Bonus and the limits on Disadvantages
page: 129
rules: [package-deals, disadvantages]
kind: silence
problem: The bonus is written among the Disadvantages, but the book does not say whether it counts toward their limits.
decision: The bonus does not count toward the limits. The package's real Disadvantages do.
reason: The book calls the bonus a discount, listed there only to balance the sheet.
