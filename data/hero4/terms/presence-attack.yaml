name: Presence Attack
page: 170
aliases: [PRE Attack]
marks: [Presence Attack, Presence Attacks]
rule: presence-attacks
definition: A roll of dice from PRE, taking no time, that makes others hesitate, obey or take heart.
