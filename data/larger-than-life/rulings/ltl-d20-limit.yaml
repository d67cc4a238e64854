name: Going past d20
rules: [ltl-bonuses, ltl-cosmic]
problem: One passage lets a bonus pass d20 in an extreme case. Another says that nothing ever does.
decision: Power stops at d20 unless the GM declares an extreme case. No die is given for that, so add your own to the
  tool's ladder.
reason: The exception is the more specific statement.
