name: Adding movement to STR
page: 142
rule: movement-and-str
summary: Flight and Superleap can be spent on lifting and pushing instead of on moving.
