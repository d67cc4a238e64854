name: Wounding
page: 162
body_per_penalty: 2
