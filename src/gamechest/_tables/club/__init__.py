"""Club nights: tournaments in which each pairing is a table of its own.

Only who entered and who was paired is stored here. The standings come from the tables' results.
"""
