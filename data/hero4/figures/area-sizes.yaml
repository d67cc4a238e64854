name: The sizes of Area Effects
page: 91
radius: {free: 0, gain: 1, points: 10}
cone: {free: 1, gain: 1, points: 5}
line: {free: 0, gain: 2, points: 5}
any: {free: 0, gain: 1, points: 10}
