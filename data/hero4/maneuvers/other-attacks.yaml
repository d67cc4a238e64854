name: Other Attacks
page: 155
aliases: [other attack]
group: Standard
order: 110
effect: A Power or any unlisted attack
phase: 1/2
ocv: 0
dcv: 0
