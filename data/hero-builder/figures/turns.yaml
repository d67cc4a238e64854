name: Rounds and turns
seconds: 2
actions: 2
free_actions: 1
