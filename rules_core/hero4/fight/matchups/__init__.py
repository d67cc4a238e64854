"""Exact odds for each way that one character can attack another, from the functions that run a fight."""
