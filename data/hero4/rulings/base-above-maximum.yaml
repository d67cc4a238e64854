name: A figured base above the maximum
page: 15
rules: [characteristic-maxima]
kind: silence
problem: High Primary Characteristics can put a Figured one past its maximum before anything is spent on it.
decision: The base is free, however high. Only points bought on top of it cost double, and points sold return the usual price.
reason: The rule doubles a cost, and a base has none.
