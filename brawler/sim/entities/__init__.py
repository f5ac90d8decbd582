"""How fighters and things enter and leave the world."""
