name: Charges on a whole Multipower
page: 115
rules: [multipower]
kind: silence
problem: The book does not say whether Charges on a whole Multipower are shared, or counted for each slot.
decision: The slots share one stock. For a stock each, put Charges on each slot.
reason: Only a Limitation on the whole makes the reserve cheaper, so it has to limit the whole.
