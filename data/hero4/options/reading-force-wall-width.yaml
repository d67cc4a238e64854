name: A Force Wall's width counts every point
page: 71
kind: reading
ruling: force-wall-width
rule: force-wall
summary: Count all the Active Points, with Advantages and those spent on extra width.
