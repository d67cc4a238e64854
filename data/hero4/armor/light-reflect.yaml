name: Light Reflect
page: 203
group: Science fiction
order: 120
pd: 0
ed: 3
mass: quarter
