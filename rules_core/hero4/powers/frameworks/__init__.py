"""Multipowers, Elemental Controls and Variable Power Pools."""
