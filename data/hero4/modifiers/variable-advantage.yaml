name: Variable Advantage
page: 99
aliases: [Var Adv, Variable Adv]
kind: advantage
value: 1
parts:
  allowance:
    name: allowance
    shape: choice
    required: true
    by_value: true
    grades:
      up-to-1-4: {name: Up to +¼, value: 1/4, says: [up to +¼, +¼ Advantages, any +¼ Advantage, up to +¼ of Advantages]}
      up-to-1-2: {name: Up to +½, value: 1/2, says: [up to +½, +½ Advantages, any +½ Advantage, up to +½ of Advantages]}
      up-to-3-4: {name: Up to +¾, value: 3/4, says: [up to +¾, +¾ Advantages, any +¾ Advantage, up to +¾ of Advantages]}
      up-to-1: {name: Up to +1, value: 1, says: [up to +1, +1 Advantages, any +1 Advantage, up to +1 of Advantages]}
      up-to-1-1-4: {name: Up to +1¼, value: 1 1/4, says: [up to +1¼, +1¼ Advantages, any +1¼ Advantage, up to +1¼ of Advantages]}
      up-to-1-1-2: {name: Up to +1½, value: 1 1/2, says: [up to +1½, +1½ Advantages, any +1½ Advantage, up to +1½ of Advantages]}
      up-to-1-3-4: {name: Up to +1¾, value: 1 3/4, says: [up to +1¾, +1¾ Advantages, any +1¾ Advantage, up to +1¾ of Advantages]}
      up-to-2: {name: Up to +2, value: 2, says: [up to +2, +2 Advantages, any +2 Advantage, up to +2 of Advantages]}
      up-to-2-1-4: {name: Up to +2¼, value: 2 1/4, says: [up to +2¼, +2¼ Advantages, any +2¼ Advantage, up to +2¼ of Advantages]}
      up-to-2-1-2: {name: Up to +2½, value: 2 1/2, says: [up to +2½, +2½ Advantages, any +2½ Advantage, up to +2½ of Advantages]}
      up-to-2-3-4: {name: Up to +2¾, value: 2 3/4, says: [up to +2¾, +2¾ Advantages, any +2¾ Advantage, up to +2¾ of Advantages]}
      up-to-3: {name: Up to +3, value: 3, says: [up to +3, +3 Advantages, any +3 Advantage, up to +3 of Advantages]}
