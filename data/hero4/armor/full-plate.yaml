name: Full Plate
page: 203
aliases: [plate armor]
group: Fantasy
order: 80
pd: 8
ed: 8
mass: normal
