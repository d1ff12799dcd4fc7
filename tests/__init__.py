"""A regular package, since Pgx installs a `tests` of its own that would otherwise hide this one."""
