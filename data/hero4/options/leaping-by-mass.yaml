name: Leaping by mass
page: 172
rule: leaping#mass
summary: Heavier characters leap less far, and lighter ones farther.
