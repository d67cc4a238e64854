"""Reads Hero Designer files made on its 5th edition templates."""
