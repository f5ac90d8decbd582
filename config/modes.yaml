# The ways to win. A variant needs one line, such as `blitz: {extends: first_to, kills: 2}`.

survival:
  name: Survival
  about: The last with lives left wins.
  lives: 3
  time: 30          # seconds until the arena closes in
  last_call: 0.4    # fraction of the closing; then each kill behind the best costs a spare life
  kills_for_a_life: 3   # each time, they win a lost life back, until the last call
  comebacks: 1      # lives that a player who is out can win back, by a kill before the last call

# In these modes, the leader wins when the time is up. A tie goes to sudden death.

first_to:
  name: First to
  about: The first to reach the kills wins.
  kills: 5
  for_eight: 1.4   # times the target, which is for four players
  time: 300   # seconds

deathmatch:
  name: Deathmatch
  about: The most kills when the time is up wins.
  time: 60    # seconds

shrine:
  name: Shrine
  about: Hold the shrine alone. It moves.
  pays_for: score   # in a series, in place of kills
  target: 10        # seconds held
  for_eight: 0.4
  time: 180         # seconds
  radius: 2         # tiles
  moves_every: 15   # seconds
  warning: 3        # seconds for which its next place is shown

lantern:
  name: Lantern
  about: Carry the lantern longest. You cannot hide, and a cut knocks it loose.
  pays_for: score
  target: 15        # seconds carried
  for_eight: 0.6
  time: 180         # seconds
  reach: 0.45       # tiles
  status: lit       # for its carrier
  fumble: 1.2       # seconds before a fighter who is cut can pick it up again

sumo:
  name: Sumo
  about: Knock rivals off the ring. The bruised fly farther, and a throw from the middle scores three.
  refuses: [one_hit_kills, backstab, riposte, shatter, last_stand, bloodthirst]
  draws_from: own   # only the arenas that name it
  target: 15        # points: one for a ring-out
  from_the_middle: 3   # points, for one whose last blow was struck there
  time: 120         # seconds
  for_two: 0.6
  for_eight: 1.4
  most_bruised: 0.1   # fraction of health that is always left
  middle: 1.5       # tiles from the centre, within which a fighter is planted
  mends: 0.2        # fraction of health that comes back there, each second
  patches: [planted]
  modifiers: {knockback: 0.5, reeling: 2.5, slam_damage: 0}

kemari:
  name: Kemari
  about: Slash the ball into their goal. Each volley speeds it, until it burns.
  refuses: [star_storm, overgrowth, moonless]
  pays_for: score
  draws_from: own
  patches: [outnumbered]
  target: 3         # goals
  for_two: 1.4
  for_eight: 0.7
  time: 150         # seconds
  respawn: 2        # seconds
  mouth: 2          # tiles from the middle of a goal to either post
  kick_off: 1.4     # seconds for which the ball stays in the goal
  radius: 0.35      # tiles
  kick: 12.5        # tiles per second, as are the next four
  volley: 3         # added by each blow before it has slowed to a roll
  fastest: 28
  roll: 6.5
  hot: 15           # faster than this, it hurts its striker's rivals
  drag: 0.9         # of its speed, each second
  hot_drag: 0.3
  bounce: 0.8       # fraction of its speed that a wall gives back
  burn: {damage: 35, knockback: 3, flinch: 0.3}
  burn_a_tile: 10   # more damage, for each tile a second over `hot`
  modifiers: {damage: 0.5}

hot_keg:
  name: Hot Keg
  about: Pass the lit keg by touch before it blows. A raised guard refuses it.
  refuses: [one_hit_kills, backstab, riposte, shatter, last_stand, bloodthirst, moonless, stillness]
  draws_from: firm  # arenas with few drops
  patches: [keg_bearer]
  lives: 2
  time: 120         # seconds until the arena closes in
  for_two: 1.5
  fuse: {least: 5, most: 7}   # seconds
  lull: 1.5         # seconds from a bang to the next keg
  touch: 1.2        # tiles from centre to centre; a cut passes it too
  settles: 0.7      # seconds for which it stays with someone, at the least
  fighters_a_keg: 4
  status: exposed   # for its bearer
  refused: {stunned: 0.7}   # seconds, for a bearer who runs into a parry
  blast: explosion
  modifiers: {move_speed: {set: 5.6}, knockback: 0.7}

festival:
  name: Festival
  about: You are one of the dancers. Pose in a ring at the drum, and cut down the other players.
  pays_for: score
  draws_from: own
  bare: true        # no powerups, charms or mutators
  target: 10        # points
  time: 120         # seconds
  for_two: 0.7
  for_eight: 1.5
  respawn: 1.5
  kill: 2           # points for a player
  pose: 1           # points for standing in a ring at the drum
  blunder: 1        # points lost for a dancer
  unmasked: 4       # seconds, after that
  shame: {stunned: 0.8}   # seconds
  costume: dancer   # in champions.yaml
  dancers: 14
  dancers_a_player: 2   # more
  arrival: 0.25     # seconds between dancers who replace the fallen
  drum_every: 7     # seconds
  warning: 1.2      # seconds
  stillness: 1.3    # seconds for which the dancers hold their pose
  rings: 3
  radius: 1.8       # tiles
  devout: 0.5       # fraction of the dancers who make for a ring
  clumsy: 0.12      # fraction who are late to stop

vendetta:
  name: Vendetta
  about: Only the rival who wears your mark scores. Someone else is after you.
  refuses: [moonless]
  target: 5         # kills
  for_eight: 1.2
  time: 150         # seconds
  stray: 0.3        # fraction of its damage that a blow does to anyone else

iai:
  name: Iai
  about: Stand still, and cut at the bell. Draw at anything else, and you are helpless.
  pays_for: score
  draws_from: own
  bare: true
  target: 7         # points; each cut is one
  time: 120         # seconds
  first: 1          # more points for the first cut of a bout
  wait: {least: 2, most: 5.5}           # seconds until the bell
  false_every: {least: 0.9, most: 2.2}  # seconds
  false_signals: [iai_crow, iai_frog, iai_leaf]
  window: 1.8       # seconds from the bell to the next bout
  circle: 4.5       # tiles
  foul: stunned

oni:
  name: Oni
  about: The mask makes you a giant, and only its kills score. Slay it, and the mask is yours.
  refuses: [one_hit_kills, backstab, riposte, shatter, star_storm, reincarnation, stolen_face]
  draws_from: firm
  target: 5         # kills
  time: 150         # seconds
  giant: masked_oni   # in champions.yaml
  health_a_hunter: 1  # times its health, for each who is against it
  reach: 0.9        # tiles
  status: exposed
  donning: {shielded: 1}   # seconds

scroll_heist:
  name: Scroll Heist
  about: Bring their scroll to your stand. A carrier cannot fight, but can throw it.
  pays_for: score
  draws_from: own
  patches: [outnumbered]
  target: 3         # scrolls
  time: 150         # seconds
  respawn: 2.5
  reach: 0.9        # tiles
  stand: 1.3        # tiles
  status: lit
  pass_speed: 14    # tiles per second
  pass_range: 7     # tiles
  fumble: 1         # seconds before whoever let go can take it again
  returns_after: 6  # seconds on the ground

tax_day:
  name: Tax Day
  about: Pay coins in at the cart. They weigh you down, and blows spill them.
  pays_for: score
  draws_from: firm
  target: 20        # coins
  time: 150         # seconds
  heap: 5           # coins
  heap_every: 2.5   # seconds, with four players
  most_lying: 16    # coins
  reach: 0.8        # tiles
  spill: 0.5        # fraction of a purse, at each blow
  scatter: 2.2      # tiles
  burden: 0.04      # fraction of speed that each coin takes
  slowest: 0.55     # fraction
  cart_speed: 1.8   # tiles per second
  cart_radius: 1.5  # tiles
  pays_every: 0.12  # seconds

ink_war:
  name: Ink War
  about: Dashes paint the floor, and the most floor wins. You run faster on your own ink.
  pays_for: score
  draws_from: firm
  patches: [own_ink, rival_ink]
  time: 45          # seconds
  brush: 0.95       # tiles round a fighter who dashes
  splash: 3         # tiles round the fallen, in the killer's colour
  modifiers: {dash_cooldown: {set: 0.6}, move_speed: {set: 5.6}}

daruma:
  name: Daruma
  about: Touch the statue. Whoever moves while it watches starts again, so shove them.
  pays_for: score
  draws_from: own
  bare: true
  target: 2         # touches
  time: 120         # seconds
  chant: {least: 1.1, most: 2.6}   # seconds for which it looks away
  turn: 0.5         # seconds
  watch: {least: 1, most: 1.7}     # seconds
  stir: 0.8         # tiles per second; anything slower counts as still
  reach: 1.6        # tiles
  modifiers: {move_speed: {set: 3.4}, dash_cooldown: {set: 2.5}}

courier:
  name: Courier
  about: Race through the gates in order. Those behind run faster.
  refuses: [blink, stillness]
  pays_for: score
  draws_from: own
  patches: [slipstream]
  laps: 3
  time: 120         # seconds
  radius: 1.5       # tiles
  modifiers: {move_speed: {set: 5.8}, dash_cooldown: {set: 1}}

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

journey:
  name: Journey
  about: Walk three regions together, and wake their bells.   # its rules are in journey.yaml
  modifiers: *long_fight
  triggers:
    stun: {event: parry, condition: {attack: touch}, effects: {hit: {blockable: false, statuses: {stunned: 2}}}}

showdown:
  name: Showdown
  about: Different classes, one life each, against rival warriors or the Oni.
  modifiers: *long_fight
  time: 120             # seconds until the arena closes in
  party: 3              # bots fill a smaller one, and each hero more brings a warrior
  most_opponents: 3
  warrior: rival        # in enemies.yaml
  lone: oni             # the enemy that comes when there is only one
  lone_toughness: 1     # divides the damage that it takes
