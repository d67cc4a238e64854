name: Focus
page: 104
aliases: [Foci]
kind: limitation
subject: What the Focus is
writes: "{kind}"
effects: {tags: [focus]}
parts:
  kind:
    name: kind
    shape: choice
    required: true
    standalone: true
    grades:
      oaf: {name: Obvious Accessible Focus, value: -1, says: [OAF, Obvious Accessible Focus, Obvious Accessible]}
      oif: {name: Obvious Inaccessible Focus, value: -1/2, says: [OIF, Obvious Inaccessible Focus, Obvious Inaccessible]}
      iaf: {name: Inobvious Accessible Focus, value: -1/2, says: [IAF, Inobvious Accessible Focus, Inobvious Accessible]}
      iif:
        name: Inobvious Inaccessible Focus
        value: -1/4
        says: [IIF, Inobvious Inaccessible Focus, Inobvious Inaccessible]
  mobility:
    name: mobility
    shape: choice
    grades:
      bulky: {name: Bulky, value: -1/2}
      immobile: {name: Immobile, value: -1}
  fragile: {name: Fragile, shape: flag, value: -1/4}
  expendable: {name: Expendable, shape: flag, help: Also say how hard it is to replace.}
  replacement:
    name: difficulty of replacing it
    shape: choice
    grades:
      easy: {name: Easy to replace, says: [easy to replace, easy to acquire, easy to recover, easy to obtain],
             ruling: expendable-easy}
      hard:
        name: Hard to replace
        value: -1/4
        says: [hard to replace, hard to acquire, hard to recover, hard to obtain, hard to get, hard to find,
               difficult to replace, difficult to acquire, difficult to recover, difficult to obtain]
      very-hard:
        name: Extremely hard to replace
        value: -1/2
        says: [extremely hard to replace, extremely hard to acquire, extremely hard to recover, extremely hard to obtain,
               extremely hard to get, extremely hard to find, very hard to replace, very hard to acquire,
               very hard to recover, very hard to obtain, very hard to get, very hard to find,
               very difficult to replace, very difficult to acquire, very difficult to recover, very difficult to obtain,
               extremely difficult to replace, extremely difficult to acquire, extremely difficult to recover,
               extremely difficult to obtain]
      dangerous:
        name: Dangerous to replace
        value: -1
        says: [dangerous to replace, dangerous to acquire, dangerous to recover, dangerous to obtain, dangerous to get]
  durability:
    name: durability
    shape: choice
    grades:
      breakable: {name: Breakable}
      unbreakable: {name: Unbreakable}
  applicability:
    name: applicability
    shape: choice
    grades:
      personal: {name: Personal, effects: {tags: [personal-focus]}}
      universal: {name: Universal}
