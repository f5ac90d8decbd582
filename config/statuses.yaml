# Conditions that last a while. Whatever gives one says for how many seconds.

shielded:
  name: Shielded
  shields: true          # nothing hurts, except the arena closing in
  ends_on_attack: true

held:
  name: Held
  holds: true            # no running or dashing
  harmful: true          # a cleanse ends it

stunned:
  extends: held
  name: Stunned
  disarms: true          # no attacking, blocking or powerups

frozen:
  extends: stunned
  name: Frozen
  ends_on_hurt: true

slow:
  name: Slow
  modifiers: {move_speed: 0.55, attack_rate: 0.6}   # times
  harmful: true

burning:
  name: Burning
  damage: 5              # points per second
  spreads: 0.7           # tiles, to fighters and to things that catch it
  quenches: [frozen]     # ends these, and keeps them off
  harmful: true

wet:
  name: Wet
  quenches: [burning, honeyed]

sprinting:
  name: Sprinting
  modifiers: {move_speed: 1.25, attack_rate: 1.3}
  free_stars: true

camouflaged:
  name: Camouflaged
  disguises: true
  ends_on_attack: true
  ends_on_hurt: true

exposed:
  name: Exposed
  exposes: true          # no hiding
  quenches: [fox_guise]

lit:
  name: Lit
  exposes: true
  modifiers: {move_speed: 0.85}

warded:
  name: Warded
  absorbs: true          # takes one hit, and ends

# The classes' own.
hurled:
  name: Hurled
  pose: tumble

salted:
  name: Salted
  modifiers: {move_speed: 0.65}
  exposes: true
  quenches: [fox_guise]
  harmful: true

fox_guise:
  name: Fox's face
  impersonates: true     # looks like the nearest rival, and a cut is an ambush
  ends_on_attack: true
  ends_on_hurt: true
  triggers:
    foxfire:
      event: end
      effects:
        blast: {radius: 1.8, wrecking: 0, spares_maker: true, hit: {damage: 8, blockable: false}}

skewered:
  name: Skewered
  modifiers: {slam_damage: 0.3}
  pins: {pinned: 1.3}    # seconds, if it is slammed into a wall or a prop meanwhile

pinned:
  extends: held
  name: Pinned

tripped:
  extends: stunned
  name: Tripped
  pose: sprawl

# The items' own.
hooked:
  name: Hooked
  roped: true            # a rope is drawn to where it was pulled

swinging:
  name: Swinging
  roped: true
  flies: true

substituting:
  name: Substitution
  absorbs: true
  triggers:
    switch:
      event: absorb
      effects:
        spawn: {thing: substitute_log}
        teleport: {place: behind}
        hit: {blockable: false, statuses: {stunned: 0.7}}

aiming:
  name: Aiming
  pose: draw
  drive: {steer: 105, warning: 14}   # degrees per second; tiles
  triggers:
    fire: {event: end, effects: {spawn: {thing: musket_ball}}}

rocketing:
  name: Firework
  pose: ride
  flies: true
  drive: {steer: 110, speed: 12, warning: 2}   # degrees per second; tiles per second; tiles
  triggers:
    burst:
      event: end
      effects:
        blast:
          radius: 2.2
          wrecking: 1.6
          spares_maker: true
          hit: {damage: 40, knockback: 3.4, flinch: 0.3, blockable: false, statuses: {burning: 1}}

launched:
  name: Launched
  pose: tumble
  flies: true
  disarms: true
  modifiers: {move_speed: 0.2}

drunk:
  name: Drunk
  sway: {speed: 3, every: 1.1}   # tiles per second; seconds
  quenches: [burning]
  triggers:
    breathe: {event: timer, every: 0.2, effects: {spawn: {thing: sake_flame, ahead: 0.4}}}

honeyed:
  name: Honeyed
  baits: true            # creatures come for it
  modifiers: {move_speed: 0.8}
  harmful: true

chilled:
  name: Chilled
  modifiers: {move_speed: 0.7}
  harmful: true

scorched:
  name: Scorched
  damage: 30

# The village's own.
shocked:
  extends: stunned
  name: Shocked

leaping:
  name: Leaping
  flies: true            # over props and buildings
  modifiers: {move_speed: 1.7}

flying:
  name: Flying
  flies: true
  modifiers: {move_speed: 1.3}

rallied:
  name: Rallied
  modifiers: {move_speed: 1.15, attack_rate: 1.4}

mending:
  name: Mending
  modifiers: {move_speed: 0}
  disarms: true

# The journey's own.
poisoned:
  name: Poisoned
  damage: 4
  spreads: 0.5
  harmful: true

ironclad:
  name: Iron skin
  modifiers: {toughness: 2, unflinching: true}

sundered:
  name: Sundered
  damage: 1              # only an iron boulder makes much of it

# The charms' own.
charm_fireproof:
  name: Fireproof
  quenches: [burning]

charm_bounding:
  name: Bounding

# The mutators' own.
mutator_on_the_beat:
  name: On the beat
  modifiers: {damage: 4, knockback: 1.6}

mutator_snapped:
  name: Snapped blade
  modifiers: {cuts: false, refill_rate: 4}

mutator_doomed:
  name: Last stand
  damage: 12
  exposes: true
  modifiers: {move_speed: 1.25, damage: 2, armor: 0, toughness: 4}
  triggers:
    reprieve: {event: kill, shown: true, effects: {boon: {heal: 30, statuses: {mutator_spared: 0.1}}}}

mutator_spared:
  name: Spared
  quenches: [mutator_doomed]
