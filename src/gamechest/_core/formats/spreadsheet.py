"""Users' text in a CSV file."""


def inert(name: str) -> str:
    """A spreadsheet would run a name that begins like a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name
