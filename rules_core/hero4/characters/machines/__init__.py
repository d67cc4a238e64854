"""Automatons, computers, vehicles and bases."""
