name: Real Cost
page: 100
marks: [Real Cost]
rule: buying-powers#cost
definition: The Character Points that you pay for a Power, once its Limitations have been counted.
