name: Size of a hidden object
page: 179
columns:
  name: {label: As big as a}
  modifier: {label: Hider's roll, format: signed}
rows:
  - {id: grenade, name: Grenade, modifier: 0}
  - {id: pistol, name: Pistol, modifier: -2}
  - {id: submachine-gun, name: Submachine gun, modifier: -4, aliases: [SMG]}
  - {id: rifle, name: Rifle, modifier: -6}
