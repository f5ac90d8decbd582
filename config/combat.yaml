# The moves that every class shares. A second has 60 ticks.

fighter_radius: 0.36   # tiles
acceleration: 0.083    # seconds from standing to full speed (5 ticks)
corner_slide: 0.55     # tiles; a runner who clips an obstacle by less is eased round it
input_buffer: 0.1      # seconds that a press waits for its move to be possible (6 ticks)
hold_immunity: 1.2     # seconds after a hold in which no other can begin
streak_gap: 2.5        # seconds; a longer gap between hits, or a swing that misses, ends a row
reeling: 1.2           # times the usual knockback that is added, for a fighter at no health
most_abilities: 4      # that a player can know at once

spacing:               # fighters who can be seen ease apart, so that they do not stack
  room: 0.35           # tiles between their bodies
  firmness: 0.4        # fraction of the missing room that each gives in a tick
  speed: 12            # tiles per second; the fastest that a crowd pushes anyone

teeter:                # over a drop, a fighter has a moment to get back
  time: 0.5            # seconds
  overhang: 0.12       # tiles past an edge where one can still stand
  reach: 1.2           # tiles; with no footing so near, one falls at once
  footwork: 0.2        # fraction of run speed kept
  saving_dash: 4       # seconds; teetering readies the dash, but no more often than this

slam:                  # being knocked into a wall, a prop or another fighter
  least: 0.75          # tiles of knockback that must be left
  damage: 12           # points
  per_tile: 9          # points more, for each tile that is left
  flinch: 0.3          # seconds
  bodies: 0.6          # fraction that two fighters take, and of the knockback that is passed on

corpses:
  flight: 3            # tiles that the last blow throws the fallen
  wrecking: 50         # points of damage to each prop in the way

spirit:                # percent of the meter that pays for specials
  start: 50
  per_damage_dealt: 0.35
  per_damage_taken: 0.2
  per_parry: 8

hiding:
  fade: 0.7            # seconds to fade out in a shadow
  revealed: 0.5        # seconds after attacking or being hit before fading starts again
  longest: 6           # seconds in shadow or camouflage before a fighter is given away
  given_away: {exposed: 4}
  ambush:              # a cut from hiding
    power: 3           # times the damage
    knockback: 1.5     # times
    grace: 0.9         # seconds after leaving the dark in which a cut can still begin
    lull: 0.8          # seconds after attacking or being hit before one is possible
  step:                # holding dash while faded
    tap: 0.17          # seconds; a shorter press is a plain dash
    hold: 0.5          # seconds after which the step happens without letting go
    angle: 50          # degrees to either side in which a shadow is sought
    range: 14          # tiles

aim_assist:            # for those who are not aiming with a stick or the mouse
  angle: 45            # degrees to either side in which an attack snaps to an enemy
  threat_range: 7      # tiles in which a block turns to the nearest threat

hit_stop:              # the freeze of both fighters when a blade lands
  shortest: 0.05       # seconds (3 ticks)
  longest: 0.133       # seconds (8 ticks)
  longest_at: 45       # points of damage

clash:
  window: 0.05         # seconds; a swing this close to landing still meets the other
  knockback: 1.1       # tiles

throw:
  pouch: 3             # stars
  refill: 4            # seconds to regain one
  per_cut: 1           # stars regained by cutting a fighter
  follow_through: 0.2  # seconds for which the thrower keeps facing that way
  styles:              # the style button steps through these
    single:
      name: Single
      missile: star    # a thing in gear.yaml
      damage: 26       # points per star
      rate: 1          # times the class's throw_speed
    rapid:
      name: Rapid
      missile: quick_star
      damage: 18
      rate: 2
    fan:
      name: Fan
      missile: slow_star
      damage: 18
      rate: 0.6
      count: 3         # stars in the air
      cost: 2          # stars from the pouch
      spread: 28       # degrees from the first to the last

dash:
  duration: 0.15       # seconds (9 ticks)
  invulnerable: 0.117  # seconds from its start (7 ticks)
  speed: 2.7           # times run speed

block:
  duration: 0.5        # seconds at most
  parry: 0.133         # seconds from its start (8 ticks)
  arc: 160             # degrees guarded
  footwork: 0.35       # fraction of run speed kept
  knockback: 0.4       # fraction of a blocked hit's knockback that gets through
  stagger:             # seconds of each status for a swordsman who is parried
    stunned: 0.7
