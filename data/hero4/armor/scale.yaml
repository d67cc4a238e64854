name: Scale
page: 203
aliases: [scale mail]
group: Fantasy
order: 50
pd: 5
ed: 5
mass: normal
