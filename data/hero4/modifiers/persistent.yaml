name: Persistent
page: 97
aliases: [Persistant]
kind: advantage
value: 1/2
effects: {duration: persistent}
fits:
  - {needs: ["end:none"], says: A Power must cost 0 END before it can be Persistent.}
  - {excludes: ["duration:instant"], says: An Instant Power must be made Continuous before it can be Persistent.}
