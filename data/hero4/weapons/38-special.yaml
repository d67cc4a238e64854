name: .38 Special (S&W Mod 10)
page: 200
aliases: [.38 Special]
group: Revolvers
order: 590
use: gun
dice: 1d6+1
kind: killing
str_min: 7
hands: 1
shots: 6
firearm: true
cannot_jam: true
