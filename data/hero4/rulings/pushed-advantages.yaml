name: Pushing an attack that has Advantages
page: 169
rules: [pushing]
kind: two-readings
problem: A Push adds Character Points to a Power, which may be counted before its Advantages or after them.
decision: The fight tracker counts them as Active Points, and drops what is too little to add to the dice.
reason: The added dice have the Advantages, and END follows Active Points everywhere else.
