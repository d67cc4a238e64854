name: Damage Classes
page: 158
active_points_per_class: 5
classes_per_die: {normal: 1, killing: 3, nnd: 2}
rows_in_table: 18
