"""What every game shares: the rules interface, matches and saved games."""
