"""Where tables are kept: every step is on disk before anyone is shown it."""
