name: Long Term Endurance (LTE)
page: 168
aliases: [LTE]
marks: [LTE, Long Term Endurance]
rule: long-term-endurance
definition: END worn away by long effort under an optional rule. It takes hours to return, and Recoveries do not help.
