"""`brawler server`: rooms for sofas that are not on one network, and accounts."""
