name: A bow's Concentration is -¼
page: 205
kind: reading
ruling: bow-limitations
rule: building-weapons
summary: Concentrating at ½ DCV is worth -¼ for a bow, as it is for anything else.
changes:
  figures/building-equipment.bow_concentration: -1/4
