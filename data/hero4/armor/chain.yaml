name: Chain
page: 203
aliases: [chain mail]
group: Fantasy
order: 60
pd: 6
ed: 6
mass: normal
