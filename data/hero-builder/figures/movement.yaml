name: Movement
base_spaces: 2
feet_per_space: 5
dexterity_per_space: 1
constitution_per_space: 2
example_constitution_per_space: 4
