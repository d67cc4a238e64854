name: Leather
page: 203
group: Fantasy
order: 20
pd: 2
ed: 2
mass: normal
