name: Phase zero
kind: house
source: Combat and You
rule: combat-time
rules: [initiative]
book: A fight opens on Segment 12, when surprised targets cannot act.
summary: Some fights have a phase zero ahead of the usual twelve. The GM says when there is one, and who acts in it.
