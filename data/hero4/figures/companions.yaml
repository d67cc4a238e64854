name: Followers, vehicles and bases
page: 43
points_per_point: 5
cost_past_owner: 1
minimum: 5
cost_per_doubling: 5
