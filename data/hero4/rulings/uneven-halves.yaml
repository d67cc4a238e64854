name: An attack that will not halve
page: 110
rules: [reduced-penetration]
kind: silence
problem: Reduced Penetration asks for two equal parts, which some attacks cannot give.
decision: >-
  Split the Damage Classes as evenly as they go. A 3d6 Killing Attack becomes 1½d6 and 1d6+1, and 4½d6 of normal damage
  becomes 2½d6 and 2d6.
reason: The book's animals split their attacks by Damage Classes, and this way no class is gained or lost.
