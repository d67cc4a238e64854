name: PD and ED never stop killing STUN
kind: reading
ruling: house-killing-defense
rule: house-damage
summary: Only resistant defenses count against the STUN of a Killing Attack, as the guide first says.
