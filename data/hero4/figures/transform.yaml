name: Transform
page: 88
times_body: 2
