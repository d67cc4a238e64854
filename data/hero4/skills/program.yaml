name: Program
page: 182
rule: computers#programs
subject: What it does
example: "Program: Dock the ship"
parts:
  count: {name: programs, shape: count, default: 1, points: figures/computers.program_cost, says: ["x#"]}
