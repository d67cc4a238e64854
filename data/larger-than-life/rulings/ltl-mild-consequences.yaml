name: How bad a consequence may be
rules: [ltl-failure]
problem: The sentence on severity is garbled, and can be read either way.
decision: Keep the consequence of an ordinary failure milder than a critical failure.
reason: The sentence's stated aim is to keep the two apart.
