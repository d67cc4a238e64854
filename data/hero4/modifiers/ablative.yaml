name: Ablative
page: 101
aliases: [Ablative Defense]
kind: limitation
value: -1
fits:
  - {needs: [defense], says: Ablative is for defenses.}
