name: Pushing an attack that has Advantages
page: 169
rules: [pushing]
kind: silence
problem: A Push adds points to a Power, and the book does not say whether they must pay for its Advantages too.
decision: The fight tracker counts them as Active Points, and drops what is too little to add to the dice.
reason: The added dice have the Advantages, and END follows Active Points everywhere else.
