# Those whom a mode sends against the players. Each is a `thing` that hunts, or a `fighter` that a
# bot steers. `gold` and `experience` are its bounty, in a mode that pays one.

slime: {thing: slime, gold: 7, experience: 11, colourful: true}
archer: {thing: archer, gold: 11, experience: 22}
wasp: {thing: swarm_wasp, gold: 3, experience: 6}
tengu: {thing: tengu, gold: 20, experience: 38}
bandit:
  fighter: random      # any class
  health: 0.7          # times its class's
  attack: 0.55         # times
  tint: "#55506a"
  gold: 32
  experience: 64
  wits: {name: Rough, glance: 0.15, reaction: 0.4, hesitation: 0.8, aim_error: 12, lead: 0.2, defence: 0.25, judgement: 0.2}
slime_king: {thing: slime_king, gold: 30, experience: 80, colourful: true, power: kings_bulk}
great_tengu: {thing: great_tengu, gold: 60, experience: 200, power: tengu_wings}
oni:
  fighter: red_oni
  party_health: 3      # times the health of all the heroes together
  gold: 50
  experience: 150
  power: oni_fury
  wits: &brutal {name: Brutal, glance: 0.1, reaction: 1, hesitation: 0.5, aim_error: 4, lead: 0.3, defence: 0, judgement: 0}
oni_lord:
  fighter: red_oni
  party_health: 3
  tint: "#4f7fe0"
  gold: 100
  experience: 400
  power: oni_crown
  wits: *brutal
rival:                 # in a showdown
  fighter: random
  tint: "#55506a"
  wits: {name: Keen, glance: 0.08, reaction: 0.22, hesitation: 0.3, aim_error: 5, lead: 0.7, defence: 0.7, judgement: 0.7}

# The journey's.
boar: {thing: boar, gold: 5, experience: 20}
shieldbearer: {thing: shieldbearer, gold: 6, experience: 24}
slime_well: {thing: slime_well, gold: 8, experience: 30}
tree_spirit: {thing: tree_spirit, gold: 8, experience: 34}
kappa: {thing: kappa, gold: 6, experience: 26}
lantern_ghost: {thing: lantern_ghost, gold: 2, experience: 10}
marsh_spider: {thing: marsh_spider, gold: 6, experience: 26}
umbrella_ghost: {thing: umbrella_ghost, gold: 6, experience: 24}
bone_priest: {thing: bone_priest, gold: 9, experience: 36}
pale_ghost: {thing: pale_ghost, gold: 7, experience: 30}
snow_ape: {thing: snow_ape, gold: 8, experience: 34}
sickle_weasel: {thing: sickle_weasel, gold: 9, experience: 38}
old_tusk:
  thing: old_tusk
  gold: 80
  experience: 400
  power: boars_might
  phases:              # each begins as its health falls `below` this fraction
    - {below: 0.66, thing: old_tusk_stamping, says: He paws the ground. Get out of the ring!}
    - {below: 0.33, thing: old_tusk_raging, says: The hillside is coming down!}
catfish_lord:
  thing: catfish_lord
  gold: 110
  experience: 700
  power: tide_pearl
  phases:
    - {below: 0.66, thing: catfish_lord_quaking, says: He shakes the marsh. Run between the waves!}
    - {below: 0.33, thing: catfish_lord_storming, says: He calls the storm. Keep moving!}
snow_queen:
  thing: snow_queen
  gold: 150
  experience: 1100
  power: winter_veil
  phases:
    - {below: 0.66, thing: snow_queen_stalking, says: She rides the wind. Step off her line!}
    - {below: 0.33, thing: snow_queen_howling, says: The blizzard breaks!}
crow_tengu: {thing: great_tengu, health: 2, gold: 70, experience: 300, power: crow_wings}
