"""A league of bots. `run.py` shares out the games, each of which `referee.py` plays in a worker.

Each entrant is in a further process, which `process.py` minds and `player.py` runs in.
"""
