name: Full Reflect
page: 203
group: Science fiction
order: 130
pd: 0
ed: 6
mass: quarter
