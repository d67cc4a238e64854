name: A Disadvantage that adds up to less than nothing
page: 120
rules: [dependence, susceptibility, dependent-npc, hunted]
kind: silence
problem: The parts of some Disadvantages can add up to a negative number.
decision: It is worth 0, and costs nothing.
reason: No rule charges for a Disadvantage; a helpful NPC is bought as a Contact or Follower instead.
