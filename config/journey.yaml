# The journey. Its places and its story are in regions/, its monsters in enemies.yaml and
# journey_things.yaml, and its levels, shop and elements in village.yaml. Times are seconds and
# distances are tiles.

region: cedar_vale       # where it begins, at the first shrine
boss_tune: journey_boss
ending_tune: journey_ending

per_hero: 0.6            # what each hero after the first adds to a camp, and to a champion's health
short_handed: [0.6, 0.8, 0.9]   # times the monsters' attack, for one to three heroes
gold: 0.15               # times each bounty, since the road has chests too
experience: 0.5

reach: 1.8               # from a hero to a person or a shrine
notice: 6.5              # from how far a camp sees a hero
pursuit: 11              # how far beyond its radius it follows
calm_after: 3            # with no hero in sight
mending: 0.08            # of full health each second, between fights
fall: 0.25               # of full health, for going down a drop
together: [24, 12]       # across and down; whoever is farther from the leader is brought along
