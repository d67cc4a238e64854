name: Stretching
page: 84
noncombat_times: 2
noncombat_cv: 1/2
