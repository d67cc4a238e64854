name: Mental Defense
page: 76
ego_per_point: 5
