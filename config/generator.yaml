# What generated arenas are made of. A style or a mechanism that needs something which the
# other rules lack is left out.

sizes:   # of the land, in tiles, for 2 to 8 players
  - {width: 21, height: 13}
  - {width: 21, height: 13}
  - {width: 23, height: 13}
  - {width: 25, height: 13}
  - {width: 27, height: 13}
  - {width: 27, height: 13}
  - {width: 27, height: 13}

# Each is laid on free floor, with its twins. A "." is kept clear.
mechanisms:
  trapdoors:
    about: gongs drop the floor
    legend:
      "t": {ground: trapdoor_shut, link: doors}
      "g": {thing: gong, link: doors}
    map: |
      g.tt
      ..tt
  hammers:
    about: gongs lift the hammers
    legend:
      "h": {thing: hammer, link: hammers}
      "g": {thing: gong, link: hammers}
    map: |
      g..h.
      .....
  bell:
    about: the bell clears the floor
    middle: true
    legend:
      "b": {thing: temple_bell}
    map: |
      ...
      .b.
      ...
  gates:
    about: each gate leads to another
    legend:
      "t": {thing: torii, link: red}
    map: |
      ...
      .t.
  geysers:
    about: geysers fling you
    legend:
      "g": {thing: geyser}
    map: |
      ...
      .g.
      ...
  crust:
    about: the crust is thin
    legend:
      "j": {ground: weak_crust}
    map: |
      jjj
      .jj
  loose_tiles:
    about: loose tiles give way
    legend:
      "k": {ground: weak_floor}
    map: |
      kk
      kk
  thin_ice:
    about: the ice is thin
    legend:
      "i": {ground: sheet_ice}
      "j": {ground: weak_ice}
    map: |
      iii.
      ijji
      .iii
  snowballs:
    about: snowballs roll when they are struck
    legend:
      "y": {thing: snowball}
    map: |
      ...
      .y.
  logs:
    about: logs roll when they are struck
    legend:
      "l": {thing: log_pile}
    map: |
      ...
      .l.
  cedars:
    about: every cedar is a weapon
    legend:
      "d": {thing: cedar}
    map: |
      ..
      .d
  cannons:
    about: a blow fires a cannon
    legend:
      "c": {thing: cannon, facing: east}
    map: |
      ...
      c..
  powder:
    about: a cut fuse sets off the powder
    legend:
      "K": {thing: barrel}
      "f": {ground: powder_fuse}
    map: |
      Kfff
      ...f
  spikes:
    about: spikes wait in the floor
    legend:
      "^": {thing: spike_trap}
    map: |
      ^.
      .^
  tide:
    about: the tide takes the sand
    legend:
      "1": {ground: tide_flat}
    map: |
      .111
      1111
      111.
  pampas:
    about: tall grass hides you
    legend:
      ";": {ground: standing_grass}
    map: |
      .;;;
      ;;;;
      ;;;.
  hives:
    about: a struck hive is yours
    legend:
      "W": {thing: hive}
    map: |
      ..
      .W

styles:
  shrine:
    names: [Vermilion, Fox, Pilgrim's, Lantern]
    theme: gates
    floor: paving
    plans: [hub, quarters, twins, keep]
    mechanisms: [gates, bell, trapdoors]
    props: [cherry, lantern, statue]
  forest:
    names: [Cedar, Woodcutter's, Mossy, Owl]
    theme: cedar
    floor: grass
    accent: path
    plans: [ring, twins, hub]
    mechanisms: [cedars, logs, hives]
    props: [pine, rock, maple]
  volcano:
    names: [Sulphur, Ember, Demon's, Smoking]
    theme: sulphur
    floor: bare_rock
    drop: lava_pit
    bridge: bare_rock
    closing: cracking_crust
    plans: [ring, hub, quarters]
    mechanisms: [geysers, crust]
    props: [rock, steam_vent]
  shore:
    names: [Heron, Tidal, Salt, Pearl]
    theme: tidal
    floor: paving
    drop: deep_sea
    closing: sinking_floor
    plans: [hub, quarters, twins, ring]
    mechanisms: [tide, gates, bell]
    props: [lantern, statue]
  fleet:
    names: [Pirate, Monsoon, Gunner's]
    theme: warships
    floor: floorboards
    drop: deep_sea
    bridge: pontoon_planks
    closing: sinking_floor
    plans: [twins, hub]
    mechanisms: [cannons, powder]
    props: [mast, crate]
  ice:
    names: [Frozen, Crane, Winter]
    theme: frozen
    floor: packed_snow
    drop: deep_sea
    bridge: sheet_ice
    closing: cracking_ice
    plans: [ring, twins, hub]
    mechanisms: [thin_ice, snowballs]
    props: [ice_spur, snow_pine]
  castle:
    names: [Shogun's, Powder, Snowbound]
    theme: snow
    floor: grass
    accent: paving
    plans: [keep, ring]
    mechanisms: [powder, spikes, hammers]
    props: [snow_pine, lantern, crate]
  temple:
    names: [Midnight, Moth, Silent]
    theme: night
    floor: grass
    accent: paving
    plans: [keep, ring, hub]
    mechanisms: [bell, trapdoors, hammers]
    props: [cherry, lantern, statue]
  roofs:
    names: [Pagoda, Swallow, Sunset]
    theme: pagoda
    floor: roof_tiles
    plans: [hub, quarters, twins]
    mechanisms: [loose_tiles, trapdoors]
    props: [spire, ridge_fish]
  moor:
    names: [Pampas, Thunder, Windy]
    theme: storm
    floor: grass
    accent: path
    plans: [ring, twins, quarters]
    mechanisms: [pampas, spikes, logs]
    props: [rock, haystack]
