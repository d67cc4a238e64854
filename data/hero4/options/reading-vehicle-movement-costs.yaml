name: A vehicle moves by its own table
page: 186
kind: reading
ruling: vehicle-movement-costs
rule: vehicle-movement
summary: For a vehicle, Tunneling has a minimum cost of 10, and Teleportation comes with a free ×2.
