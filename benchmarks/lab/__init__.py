"""The lab's speeds, each beside a peer that takes turns with it in the same run.

    .venv/bin/python -m benchmarks.lab

`env` and `play` are random play in CPU time, counting all that a user's loop would: listing the
moves, choosing one, making it, and starting the next game. `batch` and `workers` are by the clock,
so they need two idle cores. Pgx comes with the dependency group `peers`.
"""
