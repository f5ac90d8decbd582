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
