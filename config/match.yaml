# What holds in every mode.

playlist: party     # in playlists.yaml, or none; it gives way if the next three keys are changed
mode: survival      # a mode in modes.yaml
arena: random       # a file in arenas/, or random
rounds: 1           # to win
friendly_fire: false
difficulty: normal  # of the cooperative modes: easy, normal or hard
mutators: {}        # those in mutators.yaml that are on, as in {one_hit_kills: true}
afterlife: ghost_wasp   # the thing that an eliminated player steers
countdown: 3        # seconds
respawn: 0.85       # seconds from a death to the next life
spawn_statuses:     # seconds of each status after a respawn
  shielded: 1.5
kill_credit: 5      # seconds; a death by hazard counts for whoever hit the victim this recently

difficulties:       # each number is times
  easy: {enemy_health: 0.75, enemy_attack: 0.6}
  normal: {enemy_health: 1, enemy_attack: 1}
  hard: {enemy_health: 1.2, enemy_attack: 1.3}

dojo:
  arena: night_temple
  recovery: 3       # seconds until health comes back, and for spirit to fill

closing:            # when time runs out, the safe ground shrinks to nothing
  duration: 20      # seconds
  damage: 35        # percent of full health per second, through armour and shields

powerups:
  preset: all       # all, beginner or none
  on_map: true
  on_timer: 0       # seconds between gifts to everyone; 0 is never
  after_combo: 0    # hits in a row that earn one; 0 is never
  after_damage: 0   # points of damage taken that earn one; 0 is never
  every: {least: 3, most: 6}   # seconds between two spawns on the map
  warning: 1.2      # seconds for which a spawn is announced
  most: 3           # on the map at once
  usual_fighters: 4   # `every` and `most` are for so many, and go in proportion for others
  reach: 0.45       # tiles, beyond the fighter's radius
