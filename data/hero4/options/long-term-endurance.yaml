name: Long Term Endurance
page: 168
rule: long-term-endurance
summary: Sustained effort costs END that only hours of rest bring back.
