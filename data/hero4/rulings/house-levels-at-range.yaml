name: Free levels on a shot or a Power
source: Combat and You
rules: [combat-proficiency]
kind: silence
problem: The guide lets a free level add a Damage Class, and speaks only of fists and weapons.
decision: It adds to any damaging attack but a Mental Power, at any range. A Power stops at twice its own Damage Classes.
reason: The rule names no exception, and a Power has nothing that could break.
