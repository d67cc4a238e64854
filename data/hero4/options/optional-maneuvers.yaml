name: Optional maneuvers
page: 155
rule: combat-maneuvers#optional
summary: Adds seven maneuvers, among them Sweep, Dive for Cover and Pulling a Punch.
