"""What lasts from table to table: a player's past games, records, rating and practice.

These are pure functions of stored results. Which player sat where is the store's to know.
"""
