"""The pocket edition's start, size, memory and bots, beside a page that only starts Pyodide.

Both are opened in turn from a warm cache, in a worker. Ours is timed from the address to a board
that takes a move, two taps included. Sizes are of files gzipped one by one, as a host sends them.
"""
