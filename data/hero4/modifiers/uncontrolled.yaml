name: Uncontrolled
page: 98
kind: advantage
value: 1/2
subject: What ends it
fits:
  - {excludes: ["duration:instant"], says: Uncontrolled needs a Power that is Constant or Continuous.}
