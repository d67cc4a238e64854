name: Move Through
kind: house
source: Combat and You
rule: move-through
book: >-
  A Move Through is -3 DCV.
summary: >-
  A Move Through is -2 DCV. For its damage the guide only points to Move By; we keep the book's.
changes:
  maneuvers/move-through.house: true
  maneuvers/move-through.dcv: -2
