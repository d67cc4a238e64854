name: Attack Roll
page: 145
base: 11
dex_per_cv: 3
ego_per_ecv: 3
