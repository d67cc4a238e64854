"""Weapons, armor and shields: the stock items, their use, and how they are built."""
