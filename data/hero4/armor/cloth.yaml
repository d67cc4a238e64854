name: Cloth
page: 203
group: Fantasy
order: 10
pd: 1
ed: 1
mass: normal
