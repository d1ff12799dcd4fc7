"""For people who write bots or try house rules: simulation, its reports, and environments."""
