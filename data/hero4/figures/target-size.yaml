name: Target size
page: 152
ocv_per_doubling: 2
