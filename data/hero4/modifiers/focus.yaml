name: Focus
page: 104
kind: limitation
subject: What the Focus is
writes: "{kind}"
parts:
  kind:
    name: kind
    shape: choice
    required: true
    standalone: true
    grades:
      oaf: {name: Obvious Accessible Focus, value: -1, says: [OAF, Obvious Accessible Focus]}
      oif: {name: Obvious Inaccessible Focus, value: -1/2, says: [OIF, Obvious Inaccessible Focus]}
      iaf: {name: Inobvious Accessible Focus, value: -1/2, says: [IAF, Inobvious Accessible Focus]}
      iif: {name: Inobvious Inaccessible Focus, value: -1/4, says: [IIF, Inobvious Inaccessible Focus]}
  mobility:
    name: mobility
    shape: choice
    grades:
      bulky: {name: Bulky, value: -1/2}
      immobile: {name: Immobile, value: -1}
  fragile: {name: Fragile, shape: flag, value: -1/4}
