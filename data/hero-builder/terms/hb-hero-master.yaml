name: Hero Master
marks: [Hero Master]
rule: hb-missing-rules#words
definition: The person who runs a game of Hero Builder.
