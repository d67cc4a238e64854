name: Grab
page: 154
aliases: [grapple]
group: Standard
order: 50
effect: Hold, then squeeze or throw
phase: 1/2
ocv: -1
dcv: -2
damage: {str_factor: 1}
contest: {kind: hold}
