# The themes of the arenas that belong to one mode.

tourney: {extends: dohyo, volume: 0.9, calls: {cheer: {every: 7}, flap: {every: 12, volume: 0.6}}}
grove: {extends: mist, calls: {woodpecker: {every: 21, volume: 0.5}}}
palace:
  volume: 0.55
  washes: {breeze: {low: 250, high: 1400, depth: 0.6}}
  patter: {murmur: {rate: 2, volume: 0.3}}
  calls: {warbler: {every: 11, volume: 0.5}, applause: {every: 24, volume: 0.5}}
pitch: {extends: dohyo, volume: 0.65, calls: {flap: {every: 9, volume: 0.6}, kite: {every: 25, volume: 0.4}}}
# No clappers or knocks, which a player could take for the drum.
fair:
  volume: 0.7
  washes: {crowd: {low: 280, high: 1200, swells: 3, depth: 0.3}}
  patter: {murmur: {rate: 10, volume: 0.5}, cricket: {rate: 1.5, volume: 0.25}}
  calls: {cheer: {every: 22, volume: 0.6}}
# No bell, crow or frog, since those are Iai's signals.
moor:
  volume: 0.65
  washes:
    wind: {low: 200, high: 700, swells: 3, depth: 0.8}
    pampas: {low: 2500, high: 6500, swells: 3, depth: 0.9, lag: 0.1, volume: 0.5}
  patter: {cricket: {rate: 1.2, volume: 0.3}}
archive: {extends: tea, patter: {lap: {rate: 0.5, volume: 0.5}}, calls: {floorboard: {every: 17, volume: 0.3}}}
temples: {extends: gorge, volume: 0.8, calls: {far_bell: {every: 26}}}
new_year:
  volume: 0.6
  washes: {wind: {low: 130, high: 500, depth: 0.65}}
  patter: {sparrow: {rate: 0.3, volume: 0.3}}
  calls: {flap: {every: 14, volume: 0.5}}
highway:
  volume: 0.6
  washes: {pines: {low: 450, high: 2400, depth: 0.7}}
  patter: {lap: {rate: 0.8, volume: 0.7}}
  calls: {kite: {every: 17, volume: 0.4}, cuckoo: {every: 26, volume: 0.4}}
headland: {extends: tidal, calls: {gust: {every: 12}}}
