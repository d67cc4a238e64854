name: Optional maneuvers
page: 155
rule: combat-maneuvers#optional
summary: Allows Covered, Dive for Cover, Pulling a Punch, Rolling with a Punch, Snap Shot, Suppression Fire and Sweep.
