name: Kevlar
page: 203
group: Modern
order: 100
pd: 5
ed: 5
mass: half
