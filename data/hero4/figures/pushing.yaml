name: Pushing
page: 169
most_points: {superheroic: 10, heroic: 5}
points_per_margin: 1
end_per_point: 1
before_advantages: false
