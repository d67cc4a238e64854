name: Characteristics
page: 60
aliases: [Characteristics as Powers]
category: standard
duration: persistent
target: self
range: self
end: none
example: +20 STR, +5 PD, OIF
writes: "{str} {dex} {con} {body} {int} {ego} {pre} {com} {pd} {ed} {spd} {rec} {end} {stun}"
parts:
  # First, so that a bare number is never taken for STR.
  no-figured:
    name: No Figured Characteristics
    shape: flag
    value: -1/2
    says:
      - No Figured Characteristics
      - No Figured
      - No Figured Stats
      - No Figured Chars
      - Does not affect Figured Characteristics
      - Does not affect Figured
      - Doesn't affect Figured Characteristics
      - Doesn't affect Figured
      - Does not add to Figured Characteristics
      - Doesn't add to Figured Characteristics
      - No effect on Figured Characteristics
  str:
    name: STR
    shape: count
    points: characteristics/str.cost
    standalone: true
    says: ["+# STR", "STR +#", "+# Strength", "Strength +#"]
    effects: {end: strength, tags: [attack]}
  dex:
    name: DEX
    shape: count
    points: characteristics/dex.cost
    standalone: true
    says: ["+# DEX", "DEX +#", "+# Dexterity", "Dexterity +#"]
  con:
    name: CON
    shape: count
    points: characteristics/con.cost
    standalone: true
    says: ["+# CON", "CON +#", "+# Constitution", "Constitution +#"]
  body:
    name: BODY
    shape: count
    points: characteristics/body.cost
    standalone: true
    says: ["+# BODY", "BODY +#"]
  int:
    name: INT
    shape: count
    points: characteristics/int.cost
    standalone: true
    says: ["+# INT", "INT +#", "+# Intelligence", "Intelligence +#"]
  ego:
    name: EGO
    shape: count
    points: characteristics/ego.cost
    standalone: true
    says: ["+# EGO", "EGO +#"]
  pre:
    name: PRE
    shape: count
    points: characteristics/pre.cost
    standalone: true
    says: ["+# PRE", "PRE +#", "+# Presence", "Presence +#"]
  com:
    name: COM
    shape: count
    points: characteristics/com.cost
    standalone: true
    says: ["+# COM", "COM +#", "+# Comeliness", "Comeliness +#"]
  pd:
    name: PD
    shape: count
    points: characteristics/pd.cost
    standalone: true
    says: ["+# PD", "PD +#", "+# Physical Defense", "Physical Defense +#"]
    signed: true
    effects: {tags: [defense]}
  ed:
    name: ED
    shape: count
    points: characteristics/ed.cost
    standalone: true
    says: ["+# ED", "ED +#", "+# Energy Defense", "Energy Defense +#"]
    signed: true
    effects: {tags: [defense]}
  spd:
    name: SPD
    shape: count
    points: characteristics/spd.cost
    standalone: true
    says: ["+# SPD", "SPD +#", "+# Speed", "Speed +#"]
  rec:
    name: REC
    shape: count
    points: characteristics/rec.cost
    standalone: true
    says: ["+# REC", "REC +#", "+# Recovery", "Recovery +#"]
  end:
    name: END
    shape: count
    points: characteristics/end.cost
    standalone: true
    says: ["+# END", "END +#"]
    signed: true
  stun:
    name: STUN
    shape: count
    points: characteristics/stun.cost
    standalone: true
    says: ["+# STUN", "STUN +#"]
shorthands:
  - {says: ["+# PD/ED"], sets: {pd: "#", ed: "#"}, standalone: true}
