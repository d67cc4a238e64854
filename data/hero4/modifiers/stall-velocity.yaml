name: Stall Velocity
page: 187
aliases: [Stall, Stall Speed, Stalls]
kind: limitation
parts:
  inches:
    name: stalling speed
    shape: count
    standalone: true
    says: ['Stall Velocity #"', 'Stall Speed #"', 'stalls at #"']
    help: Given in inches, it decides the value by itself.
  share:
    name: share of the combat move
    shape: choice
    default: half
    by_value: true
    grades:
      half: {name: Half the combat move, value: -1/4, says: [half combat move, half combat velocity, half]}
      full: {name: The full combat move, value: -1/2, says: [full combat move, full combat velocity, full]}
fits:
  - {needs: ["power:flight", "power:gliding"], says: Stall Velocity is for a vehicle that flies.}
