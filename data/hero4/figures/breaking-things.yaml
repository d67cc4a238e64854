name: Breaking Things
page: 177
destroyed_times: 2
body_per_doubling: 1
hole_times_per_body: 2
