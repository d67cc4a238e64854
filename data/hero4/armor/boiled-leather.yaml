name: Boiled Leather
page: 203
group: Fantasy
order: 30
pd: 3
ed: 3
mass: normal
