name: Favors
page: 41
per_point_if_connected: 2
