"""Compiled chess. Importing any module here loads Numba."""
