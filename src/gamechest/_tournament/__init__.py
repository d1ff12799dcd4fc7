"""Pairings, standings and ratings, as pure functions of the results."""
