name: Gun malfunctions
page: 198
rule: gun-malfunctions
summary: In a heroic game, a high Attack Roll makes a firearm misfire, jam or run away.
