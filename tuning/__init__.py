"""Tools that fit the bots' evaluations and test changes to them. See docs/tuning.md."""
