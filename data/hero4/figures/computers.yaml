name: Computers
page: 181
program_cost: 1
int_per_program: 5
