name: The roll
dice: 3d8
