name: Normal Characteristic Maxima
page: 122
aliases: [NCM, Normal Characteristics, Normal Char Maxima, Normal Char Max, Normal Characteristic Maximum, Normal Maxima]
example: Normal Characteristic Maxima
base: 20
