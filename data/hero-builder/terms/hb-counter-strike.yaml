name: Counter Strike
marks: [Counter Strike, Counter Strikes]
rule: hb-clash-zones#counter-strike
definition: A Basic Attack, costing no action, on someone who leaves your Clash Zone carelessly.
