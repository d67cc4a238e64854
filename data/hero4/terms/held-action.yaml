name: Held action
page: 140
marks: [held action]
rule: holding-an-action
definition: A Phase, or half of one, saved for later. It is lost when your next Phase comes.
