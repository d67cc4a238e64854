name: The worth of an unlisted STR Min
page: 204
rules: [building-weapons]
kind: silence
problem: >-
  Only four minimums are priced, and the lowest takes a gun's Limitation past zero.
decision: >-
  Any other minimum is priced as the nearest of the four, a tie going to the buyer. The value stops at 0.
reason: >-
  A Limitation never raises a cost, and the book rounds in the character's favor.
