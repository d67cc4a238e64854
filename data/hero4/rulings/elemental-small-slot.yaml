name: A slot that is too small for its Elemental Control
page: 112
rules: [elemental-control]
kind: silence
problem: A Power with less than twice the base is not allowed, so it has no price if the GM lets it in.
decision: It pays as though it had twice the base.
reason: The book says that a slot's own points may not be fewer than the base's. Less would make small Powers free.
