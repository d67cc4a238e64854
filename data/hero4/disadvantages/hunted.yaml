name: Hunted
page: 122
aliases: [Hunted by]
subject: By whom
example: "Hunted: The Ninth Ledger (As Powerful, 11-, NCI)"
writes: "{watched}"
parts:
  power:
    name: hunter's power
    shape: choice
    required: true
    by_value: true
    grades:
      less: {name: Less powerful, points: 5, says: [Less Powerful, Less Pow, LessPow, LePow, Less, Le, LP, Less Powerful than PC]}
      as: {name: As powerful, points: 10, says: [As Powerful, As Pow, AsPow, As, AP, As Powerful as PC]}
      more: {name: More powerful, points: 15, says: [More Powerful, More Pow, MorePow, Mo Pow, MoPow, More, Mo, MP, More Powerful than PC]}
  roll:
    name: appearance
    shape: choice
    default: "8"
    by_value: true
    grades:
      "8": {name: 8- (occasionally), points: 0, says: [8-, 8 or less, Occasionally]}
      "11": {name: 11- (frequently), points: 5, says: [11-, 11 or less, Frequently]}
      "14": {name: 14- (very frequently), points: 10, says: [14-, 14 or less, Very Frequently]}
  nci:
    name: Extensive non-combat influence (NCI)
    shape: flag
    points: 5
    by_value: true
    says: [NCI, non-combat influence, noncombat influence, extensive non-combat influence, extensive noncombat influence, has NCI]
  limited-area:
    name: Limited to one area
    shape: flag
    points: -5
    by_value: true
    says: [Limited Area, Limited Geographical Area, Limited Geographic Area, Limited Geographical, Limited Geography,
      Limited Geo, Lim Geo, Lim Area, Ltd Area, Limited, LGA]
  mild:
    name: Wants only a mild punishment
    shape: flag
    points: -5
    says: [Mild, Mildly Punish, Mild Punishment, Mildly]
  watched:
    name: Only watching
    shape: flag
    times: 1/2
    covers: [mild]
    standalone: true
    ruling: halved-disadvantages
    says: [Watched, Watched by, Monitored, Monitored by]
shorthands:
  - {says: [Watching, Only Watching, Watch, Watch only, Watching only], sets: {watched: true}}
  - {says: [Harsh, Harshly Punish, Harsh Punishment, Kill, wants to kill, Imprison, Enslave], sets: {}}
