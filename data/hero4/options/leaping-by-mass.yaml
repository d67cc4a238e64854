name: Leaping by mass
page: 173
rule: leaping#mass
summary: Heavier characters leap less far, and lighter ones farther.
