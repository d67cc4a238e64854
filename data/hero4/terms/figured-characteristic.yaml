name: Figured Characteristic
page: 13
marks: [Figured Characteristics, Figured Characteristic]
rule: figured-characteristics
definition: PD, ED, SPD, REC, END or STUN. Each starts at a value worked out from the Primary Characteristics.
