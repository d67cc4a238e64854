name: Extra-Dimensional Movement costs no END
page: 68
kind: reading
ruling: dimensional-movement-end
rule: extra-dimensional-movement
summary: It is Persistent, as the Power List says, and so costs no END.
changes:
  powers/extra-dimensional-movement.end: none
  powers/extra-dimensional-movement.duration: persistent
  powers/extra-dimensional-movement.grounds.end: reading-dimensional-movement-end
