name: Visible
page: 111
aliases: [Visible Power Effects, Visible Effects]
kind: limitation
value: -1/4
fits:
  - needs: ["category:mental", "category:special", "power:density-increase", "end:none"]
    says: Visible is only for a Power that is normally invisible.
