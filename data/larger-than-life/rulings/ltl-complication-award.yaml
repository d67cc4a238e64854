name: The award for a Complication
rules: [ltl-experience]
problem: The sentence that limits this award says both “only” and “except”.
decision: Give the point only in exceptional cases, as when the Complication made the story much better.
reason: That is the example which the sentence gives.
