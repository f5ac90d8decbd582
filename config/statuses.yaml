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
  quenches: [burning]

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

lit:
  name: Lit
  exposes: true
  modifiers: {move_speed: 0.85}

warded:
  name: Warded
  absorbs: true          # takes one hit, and ends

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
