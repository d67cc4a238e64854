name: What a difficulty rests on
rules: [ltl-difficulties]
problem: The chapter announces two things that set a difficulty, but our copy has lost the list.
decision: Judge by what this hero can do, and by the circumstances.
reason: Those are what its advice and its examples go on to weigh.
