name: What counts toward doubled damage
page: 159
rules: [adding-damage, killing-strike]
kind: silence
problem: >-
  The book does not say whether martial bonuses count toward the cap, what levels may double in a bare-handed blow, or
  how a Move By treats Pushed STR and a STR Minimum.
decision: >-
  With a weapon or an HKA, martial bonuses count toward the cap. Extra Damage Classes raise a Killing Strike's own
  classes. Levels may double the dice of STR and a Hand-to-Hand Attack. A Move By halves Pushed STR too, and with a
  weapon it halves the STR over the minimum.
reason: >-
  The weapon rules let nothing pass double, while the Killing Strike example raises the attack itself. A Move By
  halves STR damage, wherever that comes from.
