"""Builds the pocket edition's folder of static files. docs/pocket.md describes it."""
