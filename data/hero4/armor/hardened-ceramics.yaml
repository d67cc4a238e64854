name: Hardened Ceramics
page: 203
group: Science fiction
order: 150
pd: 10
ed: 10
mass: half
