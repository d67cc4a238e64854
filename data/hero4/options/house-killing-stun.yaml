name: Killing STUN and armor
kind: house
source: Combat and You
rule: killing-damage
rules: [taking-damage]
book: Any resistant defense lets all your PD or ED count against killing STUN, which comes to the same.
summary: Your own PD or ED counts against the STUN of a killing attack only if armor stops some of its BODY. You never
  take less STUN than BODY.
mechanical: false
