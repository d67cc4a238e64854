name: Costs END
page: 109
aliases: [Costs END to use, Uses END]
kind: limitation
value: -1/2
effects: {end: points}
fits:
  - {needs: ["end:none"], says: Costs END is only for a Power that would cost none.}
