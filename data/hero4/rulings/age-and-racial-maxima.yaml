name: Age with racial maxima
page: 128
rules: [package-deals, age]
kind: silence
problem: Age and a racial package both change Characteristic Maxima, and the book does not say how they combine.
decision: Each moves a maximum by as much as it moves the normal one, and the changes add up.
reason: A package is priced by its distance from the normal maximum, so the character keeps what was paid for.
