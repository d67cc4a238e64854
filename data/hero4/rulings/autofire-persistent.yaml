name: Persistent on an Autofire Power
page: 92
rules: [autofire, persistent]
kind: two-readings
problem: >-
  Autofire doubles the price of Reduced Endurance, and Persistent is printed under that heading.
decision: >-
  Persistent is not doubled.
reason: >-
  Autofire's entry gives the doubled prices for half END and 0 END only.
