name: Brigandine
page: 203
group: Fantasy
order: 40
pd: 4
ed: 4
mass: normal
