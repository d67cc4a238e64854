name: Reputation
page: 125
aliases: [Rep]
subject: What you are known for
example: "Reputation: Wrecks buildings (11-)"
parts:
  roll:
    name: chance to be recognized
    shape: choice
    required: true
    by_value: true
    grades:
      "8": {name: 8- (sometimes), points: 5, says: [8-, 8 or less, Sometimes]}
      "11": {name: 11- (frequently), points: 10, says: [11-, 11 or less, Frequently]}
      "14": {name: 14- (almost always), points: 15, says: [14-, 14 or less, Almost Always]}
  extreme: {name: Extreme Reputation, shape: flag, points: 5, by_value: true, says: [Extreme, Ext, Extreme Reputation]}
