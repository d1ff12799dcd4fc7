"""The SQL for players and devices. Each function runs inside one transaction.

A device is the hash of its key, and an owner is a device or a player's id.
"""
