name: What a character may abort to
page: 141
rules: [aborting]
kind: no-number
problem: The rule names Block and Dodge as the only maneuvers, but the maneuver tables mark four more.
decision: Martial Block, Martial Dodge, Dive for Cover and Rolling with a Punch are allowed too.
reason: The rule lists the standard maneuvers; the martial and optional ones carry their own permission.
