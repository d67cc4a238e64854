name: Game scale
page: 139
meters_per_inch: 2
feet_per_inch: 6 1/2
miniature_millimeters: 25
