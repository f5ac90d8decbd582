"""What the village adds to a match on screen: wheels, shops, the elder and the dawn save."""
