name: Target size
page: 151
ocv_per_doubling: 2
