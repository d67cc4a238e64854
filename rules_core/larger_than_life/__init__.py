"""Larger Than Life, a game of Power dice: the rules of its GM chapter."""
