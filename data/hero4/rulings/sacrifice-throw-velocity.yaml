name: Sacrifice Throw adds no velocity
page: 157
rules: [sacrifice-throw]
kind: two-readings
problem: The description makes it a Martial Throw in all but the fall, yet the tables list no dice for velocity.
decision: It does STR damage only.
reason: Both tables agree.
