name: Size Powers
page: 56
perception_per_doubling: 2
human_height: 2
human_width: 1
