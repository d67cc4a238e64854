name: Forensic Medicine is a flat 11-
page: 19
kind: reading
ruling: forensic-medicine-int
rule: forensic-medicine
summary: It starts at 11-, as the Skill List prints it and the errata deny.
changes:
  skills/forensic-medicine.roll: 11
  skills/forensic-medicine.grounds.roll: reading-forensic-medicine-int
