name: Based on CON
page: 109
aliases: [Mental Power Based on CON, CON Based]
kind: limitation
value: -1/2
effects: {range: ranged, target: dcv}
fits:
  - {needs: ["category:mental"], says: Based on CON is only for Mental Powers.}
