# Worked hits, model-labelled.
- args: {dice: 6d6, kind: normal, faces: '1,1,4,4,5,6', defense: 4, con: 15}
  expect: {stun: 21, body: 5, stun_taken: 17, body_taken: 1, stunned: true}
- args: {dice: 8d6, kind: normal, faces: '6,6,6,5,4,3,2,2', defense: 6, resistant: 8, con: 20}
  expect: {stun: 34, body: 11, stun_taken: 20, body_taken: 0, stunned: false}
- args: {dice: 4 1/2d6, kind: normal, faces: '2,3,5,6,3', defense: 3}
  expect: {stun: 18, body: 5, stun_taken: 15, body_taken: 2}
- args: {dice: 2 1/2d6, kind: normal, faces: '1,4,4'}
  expect: {stun: 7, body: 2, stun_taken: 7, body_taken: 2}
- args: {dice: 2d6, kind: killing, faces: '3,5', multiplier: 3, defense: 10, con: 18}
  expect: {stun: 24, body: 8, stun_taken: 24, body_taken: 8, stunned: true}
- args: {dice: 2d6+1, kind: killing, faces: '4,6', multiplier: 4, defense: 8, resistant: 6, con: 30}
  expect: {stun: 44, body: 11, stun_taken: 30, body_taken: 5, stunned: false}
- args: {dice: 3d6, kind: killing, faces: '4,4,5', multiplier: 1, defense: 15, resistant: 5}
  expect: {stun: 13, body: 13, stun_taken: 8, body_taken: 8}
- args: {dice: 8d6, kind: normal, faces: '2,3,3,4,4,5,6,6', defense: 17, armor_piercing: true, con: 18}
  expect: {stun: 33, body: 10, stun_taken: 24, body_taken: 1, stunned: true}
- args: {dice: 8d6, kind: normal, faces: '2,3,3,4,4,5,6,6', defense: 17, armor_piercing: true, hardened: true, con: 18}
  expect: {stun: 33, body: 10, stun_taken: 16, body_taken: 0, stunned: false}
- args: {dice: 6d6, kind: normal, faces: '1,2,3,5,6,6', defense: 30, penetrating: true}
  expect: {stun: 23, body: 7, stun_taken: 7, body_taken: 0}
- args: {dice: 2d6, kind: killing, faces: '3,4', location: 4, defense: 5, resistant: 3, con: 20}
  expect: {body: 7, stun_taken: 27, body_taken: 8, stunned: true}
- args: {dice: 2d6, kind: killing, faces: '5,6', location: 7, defense: 4, resistant: 3}
  expect: {body: 11, stun_taken: 15, body_taken: 4}
- args: {dice: 1d6+1, kind: killing, faces: '4', location: 12, defense: 6, con: 13}
  expect: {body: 5, stun_taken: 20, body_taken: 5, stunned: true}
- args: {dice: 6d6, kind: normal, faces: '2,3,4,5,6,6', location: 14, defense: 5, con: 20}
  expect: {body: 8, stun_taken: 21, body_taken: 3, stunned: true}
- args: {dice: 7d6, kind: normal, faces: '2,3,4,4,5,6,6', location: 13, defense: 6}
  expect: {body: 9, body_taken: 6}
