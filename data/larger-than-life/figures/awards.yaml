name: Hero Point awards
least: 0
