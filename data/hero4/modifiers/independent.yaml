name: Independent
page: 108
aliases: [Indep, Independant]
kind: limitation
value: -2
fits:
  - {excludes: [personal-focus], says: The Focus of an Independent Power must be Universal.}
