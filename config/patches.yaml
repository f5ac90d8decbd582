# Bundles of modifiers and triggers, which an effect lays on a fighter, a seat or everyone.

# The powers that champions leave in the village.

kings_bulk:
  name: King's bulk
  icon: kings_bulk       # the SVG in assets/icons
  modifiers: {health: {percent: 25}}

oni_fury:
  name: Oni's fury
  icon: oni_fury
  modifiers: {damage: {percent: 25}, health: {percent: 15}}

tengu_wings:
  name: Tengu's wings
  icon: tengu_wings
  about: A dash becomes a short flight.
  modifiers: {damage: {percent: 30}, attack_rate: {percent: 25}, health: {percent: 15}}
  triggers:
    on_dash:
      event: dash
      cooldown: 4        # seconds
      effects: {boon: {statuses: {flying: 1.6}}}

oni_crown:
  name: Oni's crown
  icon: oni_fury
  about: A dash throws fire.
  modifiers: {damage: {percent: 60}, health: {percent: 50}}
  triggers:
    on_dash:
      event: dash
      cooldown: 2
      effects: {spawn: {thing: fireball}}

# Modes lay these on everyone. Each counts only for whoever has its role.

outnumbered:
  name: Outnumbered
  role: outnumbered
  modifiers: {move_speed: 1.12, health: 1.3}

planted:
  name: Planted
  role: planted          # in the middle of the Sumo ring
  modifiers: {knockback: 2, knockback_taken: 0.6}

keg_bearer:
  name: Keg bearer
  role: keg_bearer
  modifiers: {move_speed: 1.2, knockback_taken: 0.6}

own_ink:
  name: Own ink
  role: on_own_ink
  modifiers: {move_speed: 1.2}

rival_ink:
  name: Rival's ink
  role: on_rival_ink
  modifiers: {move_speed: 0.85}

slipstream:
  name: Slipstream
  role: trailing         # a gate or more behind
  modifiers: {move_speed: 1.15}
