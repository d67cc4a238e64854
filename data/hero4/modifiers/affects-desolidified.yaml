name: Affects Desolidified
page: 90
aliases: [Affects Desolid, Affects Desolidification, Affects Desolidified Objects, Affects Desol, Aff Desolid]
kind: advantage
value: 1/2
