# The ways to win. A variant needs one line, such as `blitz: {extends: first_to, kills: 2}`.

survival:
  name: Survival
  about: The last with lives left wins.
  lives: 3
  time: 20          # seconds until the arena closes in
  last_call: 0.4    # fraction of the closing; then each kill behind the best costs a spare life
  kills_for_a_life: 3   # each time, they win a lost life back, until the last call
  comebacks: 1      # lives that a player who is out can win back, by a kill before the last call

# In these modes, the leader wins when the time is up. A tie goes to sudden death.

first_to:
  name: First to
  about: The first to reach the kills wins.
  kills: 5
  time: 300   # seconds

deathmatch:
  name: Deathmatch
  about: The most kills when the time is up wins.
  time: 120   # seconds

shrine:
  name: Shrine
  about: Hold the shrine alone. It moves.
  target: 25        # seconds held
  time: 180         # seconds
  radius: 2         # tiles
  moves_every: 15   # seconds
  warning: 3        # seconds for which its next place is shown

lantern:
  name: Lantern
  about: Carry the lantern longest. You cannot hide, and a cut knocks it loose.
  target: 30        # seconds carried
  time: 180         # seconds
  reach: 0.45       # tiles
  status: lit       # for its carrier
  fumble: 1.2       # seconds before a fighter who is cut can pick it up again

sumo: {extends: first_to, name: Sumo}
kemari: {extends: first_to, name: Kemari}
hot_keg: {extends: first_to, name: Hot Keg}
festival: {extends: first_to, name: Festival}
vendetta: {extends: first_to, name: Vendetta}
iai: {extends: first_to, name: Iai}
oni: {extends: first_to, name: Oni}
scroll_heist: {extends: first_to, name: Scroll Heist}
tax_day: {extends: first_to, name: Tax Day}
ink_war: {extends: first_to, name: Ink War}
daruma: {extends: first_to, name: Daruma}
courier: {extends: first_to, name: Courier}

# In these, everyone fights together. Their fights are long, so their blows are lighter.
village:
  name: Village
  about: Build by day, and hold the shrine through ten nights.   # its rules are in village.yaml
  modifiers: &long_fight   # for every fighter; a number is times
    quick_blade: true
    melee_damage: 0.77
    knockback: 0.65
    star_damage: 0.4
    refill_rate: 2.8
    slam_damage: 0
    reeling: 0

showdown:
  name: Showdown
  about: Three classes, one life each, against rival warriors or the Oni.
  modifiers: *long_fight
  time: 120             # seconds until the arena closes in
  party: 3              # different classes; bots fill it
  most_opponents: 3
  warrior: rival        # in enemies.yaml
  lone: oni             # the enemy that comes when there is only one
  lone_toughness: 1     # divides the damage that it takes
