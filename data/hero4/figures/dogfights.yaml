name: Dogfights
page: 193
for_more: 1
per_doubling: 1
ground_times: 2
escape_dice: 1
