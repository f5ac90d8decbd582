# Village defence. Its raiders are in enemies.yaml, and its creatures and buildings in
# village_things.yaml. Times are seconds and distances are tiles.

arena:
  name: The Village
  about: Four gates, three homes and one shrine.
  theme: village
  floor: grass
  legend:
    "A": {thing: village_shrine, ground: paving}
    "h": {thing: hut}
    "E": {thing: elder, ground: paving}
    "L": {thing: shrine_lantern}
  map: |
    ###############:::##############
    ...............:::..............
    ..T......P......:....P...C......
    .....~~~........:...........T...
    ....~~~~....h...:...h...........
    .....~~.........s........,,,,...
    ..P.......S..L_____L..S..,,,,...
    :::..........._____..........:::
    ::::::s::::s::__A__::s::::s:::::
    :::..........._____..........:::
    .............L__E__L............
    ...,,,,.........:.......~~~.....
    ...,,,,.....h...s......~~~~.....
    .M..............:...P...~~....M.
    .....P....C....:::..............
    ...............:::..............

maps:                    # the journey's villages; the rules screen chooses
  cedar_hamlet:
    name: Cedar Hamlet
    about: A log lies ready on every road, and the ripe rice burns.
    theme: cedar_hamlet
    floor: grass
    legend:
      "A": {thing: village_shrine, ground: paving}
      "h": {thing: hut}
      "E": {thing: elder, ground: paving}
      "L": {thing: shrine_lantern}
      "&": {ground: dense_thicket}
      "|": {ground: standing_grass}
      "d": {thing: cedar}
      "l": {thing: log_pile}
    map: |
      &&&&&&&&&&&....:::......########
      &&&&&&&........:::......########
      &&&&...d..P.....::..........####
      &&..............::l...h...M...##
      ..|||.....h.....s:......P.......
      .|||||..........::.........|||..
      ..|||..l...S.L_____L.S....|||||.
      ::::::::::...._____.....::::::::
      :::::::::s::s:__A__:s::s::::::::
      :::..........._____......l...:::
      .....P.......L__E__L............
      ..,,,,,........::.....h.....d...
      .,,,,,,,,..Y...s:...............
      ...,,,,,,.....l::.|||..P......&&
      ######...P.....:::||||.....&&&&&
      ######.........:::......&&&&&&&&
  stilt_village:
    name: Stilt Village
    about: Four boardwalks cross a ring of shallows. Whoever leaves them is slow, and soaked.
    theme: stilt_village
    floor: grass
    legend:
      "A": {thing: village_shrine, ground: paving}
      "h": {thing: hut}
      "E": {thing: elder, ground: paving}
      "L": {thing: shrine_lantern}
      "&": {ground: dense_thicket}
      "d": {ground: floorboards}
      "r": {thing: reeds, ground: water}
      "w": {thing: sapling}
      "F": {thing: stilt_house, ground: water}
    map: |
      &&&&&&&&&&&....:::....&&&&&&&&&&
      &&&~~~&...~~~~~ddd~~~~...&~~~&&&
      &&~~F~~.~~~r~~~ddd~~r~~~.~~F~~&&
      &.~~~~~~~~~.....:....~~~~~~~~~.&
      ..P.~~~r~...h...:...h..~~~~..P..
      .w..~~~~........s.......~r~~..w.
      ....~~~...S..L_____L..S..~~~....
      ::::ddd......._____......ddd::::
      ::::ddd:s::s::__A__::s::sddd::::
      ::::ddd......._____......ddd::::
      ....~~~......L__E__L.....~~~....
      ..,,~r~~..P.....:.....P.~~~~,,..
      .,,,.~~~~~..h...s.....~~~r~.,,,.
      &..w..~~~~~~~~~ddd~~~~~~~~..C..&
      &&&.....~~r~~~~ddd~~~r~~..P..&&&
      &&&&&&.........:::........&&&&&&
  snow_lodges:
    name: Snow Lodges
    about: Every road in wades a hot pool. Freeze them while they drip, or roll a snowball down it.
    theme: snow_lodges
    floor: grass
    legend:
      "A": {thing: village_shrine, ground: paving}
      "h": {thing: hut}
      "E": {thing: elder, ground: paving}
      "L": {thing: shrine_lantern}
      "f": {ground: dense_thicket}
      "r": {ground: rock_face}
      "T": {thing: snow_pine}
      "O": {thing: snowball}
    map: |
      rrrrrrrrrrrrff.:::.ffrrrrrrrrrrr
      rrrff......ff..:::..ff...ffrrrrr
      rff...P.....~~~~~~~~~.P....T.frr
      fff....T.....~~~~~~..........fff
      ff~~.......h....:....h......~~ff
      ..~~~...........s.O.......~~~...
      ...~~~....S..L_____L..S..~~~....
      :::~~~.O......_____......~~~.:::
      :::~~~::s::s::__A__::s:s:~~~::::
      :::~~~........_____.....O~~~.:::
      ...~~~.......L__E__L......~~~...
      f.~~~......h..O.s......P...~~~.f
      ff~~..........~~~~~.........~~ff
      fff......P..~~~~~~~~~.....T..fff
      ffff..T....ff..:::..ff......ffff
      ffffffffffffff.:::.fffffffffffff

day: 40                  # until the attack, unless everyone is ready sooner
starting_gold: 60
revive: {time: 5, reach: 1.3, health: 0.5}   # for anyone; health is a fraction

growth:                  # docs/playing/village.md gives the formulas
  second_level: 25       # experience
  steepness: 2
  attack_per_level: 5    # percent, as are the next four
  gold_per_level: 1
  enemy_health_per_level: 4
  enemy_health_per_wave: 26
  enemy_attack_per_wave: 10
  spread: 0.2            # a blow is rolled from this fraction under its damage to this over
  critical: 5            # percent chance
  critical_power: 2      # times the damage

nights:
  gates: [west, east, south, north]   # a wave through n gates draws from the first n + 1
  arrival: 45            # over which a wave comes in
  surges: 4
  longest: 150           # then the dawn drives off whatever is left
  most_at_once: 120      # raiders
  per_hero: 1.25         # what each hero after the first adds to a wave
  endless_waves: 5       # after the last, so many of the last come round again
  rest_every: 10         # nights of endless play, between two looks at the results
  short_handed: [0.38, 0.6, 0.75, 0.85]   # times the raiders' attack, for one to four heroes

waves:                   # the numbers are for a lone hero
  - raiders: {slime: 8}
    pace: 3              # times as fast to come in
    elder: They come at dusk, by the marked gate. Build a tower, and keep them from the shrine.
  - raiders: {slime: 11, wasp: 3}
    pace: 1.5
    elder: Scrolls lie about the village. Stand still on one, and it will teach you.
  - raiders: {slime: 11, archer: 1.9}
    champions: [slime_king]
    gates: 2
    elder: Their king comes tonight. A hero can take one fallen champion's power, and only one.
  - raiders: {slime: 11, archer: 1.9, bandit: 0.6}
    gates: 2
    elder: Bandits are on the road. Walls will turn them toward your towers.
  - raiders: {slime: 11, wasp: 4}
    champions: [oni]
    gates: 2
    elder: The Oni! Leave the red ring when he lifts his club, and strike hard when he rests.
  - raiders: {slime: 16, archer: 3, tengu: 1.9}
    gates: 2
    elder: No wall stops a tengu. Keep an eye on the shrine.
  - raiders: {slime: 16, wasp: 6, tengu: 2, bandit: 0.6}
    champions: [great_tengu]
    gates: 3
    elder: The Great Tengu rides the wind. So could whoever has kept their hands free.
  - raiders: {slime: 25, archer: 6, bandit: 1.9}
    gates: 3
    elder: Lightning leaps between the wet, and fire on water scalds. My grandmother swore by it.
  - raiders: {slime: 27, archer: 5, wasp: 9, tengu: 4}
    gates: 4
    elder: Every road is dark with them. Mend what you can.
  - raiders: {slime: 22, archer: 3.5, tengu: 2.7, bandit: 1.1}
    champions: [oni_lord]
    gates: 4
    elder: He is back, and angry. One more night, children.
endless_elder: The village is safe, and still they come. Stay as long as you like.

defences:                # by map, the nights for which a journey holds it
  cedar_hamlet:
    - raiders: {slime: 9, boar: 1}
      pace: 3
      elder: The bell has stirred them up. Build a tower by the marked gate, and keep them from the shrine.
    - raiders: {slime: 14, boar: 3, archer: 2}
      pace: 2
      gates: 2
      elder: Two roads tonight. Walls will turn them toward your towers.
    - raiders: {shieldbearer: 5, archer: 5, bandit: 1, wasp: 5}
      pace: 1.5
      gates: 2
      elder: The bandits' last stand, shields in front and bows behind. Get round them.
    - raiders: {slime: 20, shieldbearer: 3, boar: 2, tree_spirit: 1}
      champions: [slime_king]
      pace: 1.5
      gates: 2
      elder: Their king comes last. Hold until dawn, and the vale can sleep again.
  stilt_village:
    - raiders: {slime: 14, kappa: 5, lantern_ghost: 4}
      pace: 3
      gates: 2
      elder: They will come wading. Lightning leaps between the wet!
    - raiders: {kappa: 7, umbrella_ghost: 8, marsh_spider: 4, wasp: 7}
      pace: 2
      gates: 2
      elder: Arrows slide off those umbrellas. You must meet them yourselves.
    - raiders: {lantern_ghost: 16, slime: 16, marsh_spider: 3}
      pace: 1.5
      gates: 3
      elder: The whole marsh is alight with lanterns. Burst them before they reach the walls.
    - raiders: {slime: 20, kappa: 7, tengu: 5, lantern_ghost: 6}
      champions: [great_tengu]
      pace: 1.5
      gates: 3
      elder: The crows want their wings back. One more night.
  snow_lodges:
    - raiders: {slime: 18, snow_ape: 4, pale_ghost: 4}
      pace: 3
      gates: 2
      elder: All that she held in the ice is loose. Stoke the fires, and build.
    - raiders: {slime: 16, sickle_weasel: 4, shieldbearer: 5, bone_priest: 3, archer: 4}
      pace: 2
      gates: 3
      elder: Find their priests first, or the night will never end.
    - raiders: {sickle_weasel: 8, pale_ghost: 8, boar: 5}
      pace: 1.5
      gates: 4
      elder: The quick ones, by every road at once. Stay near the shrine, and let them come to you.
    - raiders: {slime: 24, snow_ape: 6, pale_ghost: 5, tengu: 3, bone_priest: 1}
      champions: [oni]
      pace: 1.5
      gates: 3
      elder: The Oni has woken under the mountain. This is the last night of winter, one way or another.

building:
  plans: [palisade, arrow_tower, spike_pit, hut]   # on the wheel
  shrine: village_shrine
  reach: 3.5             # from the hero to the tile
  clear_of_gates: 2.5
  repair: 0.5            # times the price, to mend from nothing
  refund: 0.5            # fraction of the price, for removing one
  most: 160

works:                   # prices are gold
  village_shrine: {price: 240}
  hut: {price: 45, shelters: 1, upgrade: house}
  house: {price: 60, shelters: 2}
  palisade: {price: 5, upgrade: rampart}
  rampart: {price: 12}
  arrow_tower: {price: 60, upgrade: watch_tower}
  watch_tower: {price: 80}
  spike_pit: {price: 25, upgrade: iron_pit}
  iron_pit: {price: 35}
  sentry: {price: 0, upgrade: spearman}
  spearman: {price: 30, upgrade: veteran}
  veteran: {price: 60}

villagers:
  idle: idler
  posted: sentry
  tithe: 3               # gold from each, to every hero, at dawn

upgrades:                # each rank stacks, is dearer, and unlocks later
  attack: {name: Whetstone, icon: whetstone, modifiers: {damage: {percent: 12}}, most: 8, price: 40, dearer: 20, levels_apart: 2}
  health: {name: Armour, icon: armour, modifiers: {health: {percent: 15}}, most: 8, price: 35, dearer: 20, levels_apart: 2}
  gold: {name: Lucky cat, icon: lucky_cat, modifiers: {gold: {percent: 15}}, most: 3, price: 30, dearer: 30, level: 2, levels_apart: 3}
  attack_rate: {name: Green tea, icon: tea, modifiers: {attack_rate: {percent: 15}}, most: 5, price: 40, dearer: 25, level: 3, levels_apart: 3}
  critical: {name: Keen eye, icon: keen_eye, modifiers: {critical_chance: {plus: 10}}, most: 5, price: 40, dearer: 25, level: 4, levels_apart: 3}

scrolls_a_day: 1
reading: 1.2             # that a hero stands still on a scroll or a power to take it

scrolls:                 # each teaches one of abilities.yaml; `price` is the merchant's
  fire: {price: 70}
  water: {price: 60}
  lightning: {price: 70}
  leap: {price: 30}
  heal: {price: 80}
  rally: {price: 60}

reactions:               # on raiders
  steam: {brings: burning, meets: wet, spends_both: true, effects: {spawn: {thing: steam}}}
  doused: {brings: wet, meets: burning, spends_both: true, effects: {spawn: {thing: steam}}}
  chain: {brings: shocked, meets: wet, leaps: 3}
  freeze: {brings: chilled, meets: wet, spends_both: true, effects: {target: self, hit: {statuses: {frozen: 3}}}}
  shatter: {brings: stunned, meets: frozen, spends_both: true, effects: {target: self, hit: {damage: 45}}}
  miasma: {brings: burning, meets: poisoned, spends_both: true, effects: {spawn: {thing: miasma_blast}}}

happening_chance: 0.45   # for each day after the first
happenings:
  merchant:
    name: A merchant
    elder: A merchant is here. All is cheaper today, and the shop has scrolls.
    visitor: merchant
    discount: 0.25       # fraction
    sells_scrolls: true
  storm:
    name: A storm
    elder: A storm is coming. Tonight every raider will be soaked.
    weather: {wet: 2}
  festival:
    name: A festival
    elder: It is festival day! Here is a gift, and the drums will carry you into the night.
    visitor: festival_drum
    gift: 25             # gold
    blessing: {rallied: 25}

companions: {shiba: 10, hawk: 35, kitsune: 80}   # each joins a profile of that level
