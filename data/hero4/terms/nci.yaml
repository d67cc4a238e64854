name: Non-combat influence (NCI)
page: 122
aliases: [NCI]
marks: [NCI]
rule: hunted
definition: A hunter's wide reach outside a fight, such as money, rank or the law.
