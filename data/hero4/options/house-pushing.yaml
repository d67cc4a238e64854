name: Pushing
kind: house
source: Combat and You
rule: pushing
book: A hero adds 5 STR and the margin of an EGO Roll; a superhero adds 10 points to STR or a Power with no roll.
summary: Declare the Push before your Attack Roll, and make an EGO Roll. Success adds 5 STR for 5 extra END. Success by
  6 or more lets you add 15 STR for 15 extra END instead.
