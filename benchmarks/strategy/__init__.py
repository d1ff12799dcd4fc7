"""The kernels and bots of the strategy games, each measured against a peer in the same run.

    .venv/bin/python -m benchmarks.strategy

A game joins with one module here, named as its folder is, that defines `CONTEST`.
"""
