name: Forensic Medicine
page: 26
aliases: [Forensics, Forensics Work]
group: INT-based
roll: int
base: 3
per_level: 2
familiar: true
example: Forensic Medicine
