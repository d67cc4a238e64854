name: .357 Magnum (Colt Python)
page: 200
aliases: [.357 Magnum, Colt Python]
group: Revolvers
order: 600
use: gun
dice: 1½d6
kind: killing
str_min: 8
hands: 1
shots: 6
firearm: true
cannot_jam: true
