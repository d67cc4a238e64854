name: Bleeding
page: 165
columns:
  body: {label: BODY lost}
  dice: {label: STUN per Turn, format: d6}
  stops: {label: Stops on a total of}
# A range is read by the core as well as shown.
rows:
  - {body: 1-5, dice: 1, stops: "1"}
  - {body: 6-10, dice: 2, stops: 2-5}
  - {body: 11-15, dice: 3, stops: 3-9}
  - {body: 16-20, dice: 4, stops: 4-13}
  - {body: 21-25, dice: 5, stops: 5-16}
  - {body: 26 or more, dice: 6, stops: 6-20}
