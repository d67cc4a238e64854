name: Range increments
rules: [dp-range-accuracy]
problem: The one range figure is 60 inches, for one level of Greater Range Accuracy. No increment or table of penalties
  is given.
decision: We give that figure and derive no others. The attack tool asks for the range penalty.
reason: One point fits many progressions.
