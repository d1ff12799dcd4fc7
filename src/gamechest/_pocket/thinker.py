"""Runs slow jobs in a second Pyodide, so that thinking holds up no takeback or page."""

import pickle


def run(pickled: bytes) -> bytes:
    """Takes a job, and gives what it returned and what it raised."""
    try:
        return pickle.dumps((pickle.loads(pickled)(), None))
    except Exception as error:
        return pickle.dumps((None, error))
