name: Taking damage
page: 160
armor_piercing: 1/2
surprised_stun: 2
