name: Density Increase
page: 62
strength: 5
defense: 1
knockback: -1
