name: Advanced Polymers
page: 203
group: Science fiction
order: 140
pd: 9
ed: 9
mass: half
