name: Plate and Chain
page: 203
group: Fantasy
order: 70
pd: 7
ed: 7
mass: normal
