name: Difficult to Dispel
page: 94
aliases: [Hard to Dispel, DTD]
kind: advantage
parts:
  multiple:
    name: multiple of Active Points
    shape: doubling
    free: 1
    default: 2
    least: 2
    most: 1048576
    value: 1/4
    by_value: true
    says: ["x# Active Points", "x#"]
shorthands:
  - {says: ["x# Difficult to Dispel"], sets: {multiple: "#"}, standalone: true}
  - {says: [1 level], sets: {multiple: 2}}
  - {says: [2 levels, twice], sets: {multiple: 4}}
  - {says: [3 levels], sets: {multiple: 8}}
  - {says: [4 levels], sets: {multiple: 16}}
