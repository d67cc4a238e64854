name: Recovery
added_levels: 1
