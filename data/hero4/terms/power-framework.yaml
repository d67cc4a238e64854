name: Power Framework
page: 112
marks: [Power Framework, Power Frameworks]
rule: power-frameworks
definition: A Multipower, Elemental Control or Variable Power Pool. It makes a group of Powers cheaper, at the price of some freedom.
