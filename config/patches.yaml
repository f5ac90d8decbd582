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

# Those that the journey's bosses leave, for the whole party.

boars_might:
  name: Boar's might
  icon: boars_might
  about: A cut splits iron boulders.
  modifiers: {health: {percent: 15}}
  triggers:
    split: {event: swing, effects: {blast: {radius: 1.5, spares_maker: true, hit: {blockable: false, statuses: {sundered: 0.3}}}}}

crow_wings:
  name: Crow's wings
  icon: tengu_wings
  about: Run off a cliff, and you fly for a moment.
  triggers:
    soar: {event: fall, cooldown: 2.5, effects: {boon: {statuses: {flying: 1.3}}}}

tide_pearl:
  name: Tide pearl
  icon: tide_pearl
  about: A dash freezes the water round you, however deep.
  modifiers: {damage: {percent: 10}}
  triggers:
    freeze: {event: dash, effects: {ground: {disturb: frost, radius: 5.5}}}   # wider than a dash and its slide

winter_veil:
  name: Winter's veil
  icon: frost
  about: Whatever strikes you is chilled.
  triggers:
    chill: {event: hurt, effects: {hit: {blockable: false, statuses: {chilled: 3}}}}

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
