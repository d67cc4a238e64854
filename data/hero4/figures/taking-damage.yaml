name: Taking damage
page: 161
armor_piercing: 1/2
surprised_stun: 2
pulled_body: 1/2
rolled_with: 1/2
