name: Friends are inspired at the second level
page: 171
kind: reading
ruling: presence-inspiring
rule: presence-attacks
summary: A total of 10 over a friend's PRE or EGO inspires them, as in the book's example.
changes:
  tables/presence-effects.rows.1.effect: Hesitates, gets only a half Phase next Phase, and weighs the attacker's words
    with care. A friend is inspired.
  tables/presence-effects.rows.1.ruling: reading-presence-inspiring
