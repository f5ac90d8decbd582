"""What the village and the journey share: levels, gold, upgrades, companions and elements."""
