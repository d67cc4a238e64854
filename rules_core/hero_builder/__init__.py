"""Hero Builder, a 3d8 game: the rules of its combat chapter."""
