name: Heavy Kevlar
page: 203
group: Modern
order: 110
pd: 7
ed: 7
mass: half
