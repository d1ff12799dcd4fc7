"""The public bot, and search that several games share."""
