"""The page's routes for club nights. Its id lets anyone watch and enter, and a device's key says
which entrants it holds and whether it is the host's."""
