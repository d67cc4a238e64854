name: Extra Limbs
page: 69
aliases: [Extra Arms, Extra Legs, Prehensile Tail]
category: special
duration: persistent
target: self
range: self
end: none
base: 5
example: Extra Limbs (a tail)
subject: the limbs
