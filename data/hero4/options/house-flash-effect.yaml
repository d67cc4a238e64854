name: Blinded or deafened
kind: house
source: Combat and You
rule: flash
rules: [fighting-blind]
book: Losing your targeting senses halves DCV and hand-to-hand OCV and makes ranged OCV 0; a PER Roll eases that.
summary: While a Flash has you blinded or deafened, you have ½ OCV and ½ DCV and can attack only hand-to-hand. Combat
  Sense cancels all of this.
