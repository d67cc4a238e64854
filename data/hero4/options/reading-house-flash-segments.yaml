name: The house-rule Flash lasts Phases
kind: reading
ruling: house-flash-segments
rule: house-flash
summary: The guide's “phases” are the target's own Phases, so a Flash lasts as it does in the book.
