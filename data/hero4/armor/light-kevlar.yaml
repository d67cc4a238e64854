name: Light Kevlar
page: 203
group: Modern
order: 90
pd: 3
ed: 3
mass: half
