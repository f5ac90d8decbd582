# What each theme sounds like. Patter and calls are the `ambient.` sounds of assets/sounds.

# For a theme that has none of its own.
default:
  volume: 0.65
  washes: {breeze: {low: 200, high: 900, swells: 3, depth: 0.6}}
  calls: {gust: {every: 20, volume: 0.6}}

dusk: &river
  volume: 0.55
  washes: {river: {low: 350, high: 2200, swells: 5, depth: 0.2}}
  patter: {babble: {rate: 16, volume: 0.6}}
  calls: {cicada: {every: 14, volume: 0.35}, crow: {every: 24, volume: 0.6}}
ford: *river
mist:
  volume: 0.7
  washes:
    breeze: {low: 180, high: 600, depth: 0.6}
    leaves: {low: 2500, high: 6000, depth: 0.85, lag: 0.1, volume: 0.6}
  patter: {bamboo_knock: {rate: 0.4, volume: 0.5}}
  calls: {warbler: {every: 13, volume: 0.5}, creak: {every: 19, volume: 0.4}}
night:
  volume: 0.55
  washes: {air: {low: 120, high: 450, volume: 0.6}}
  patter: {cricket: {rate: 2.5, volume: 0.5, steady: true}, bell_cricket: {rate: 0.6, volume: 0.35}}
  calls: {owl: {every: 15, volume: 0.7}, far_bell: {every: 35}}
harvest:
  volume: 0.5
  washes: {leaves: {low: 900, high: 4000, swells: 3, depth: 0.7}}
  patter: {sparrow: {rate: 0.6, volume: 0.5}}
  calls: {crow: {every: 16, volume: 0.6}, dog: {every: 33, volume: 0.5}}
snow:
  volume: 0.8
  washes:
    wind: {low: 130, high: 500, depth: 0.65}
    eaves: {low: 620, high: 700, depth: 0.95, lag: 0.08, volume: 0.35}
  calls: {flap: {every: 12, volume: 0.6}, snow_slip: {every: 20}, crow: {every: 30, volume: 0.5}}
rain:
  volume: 0.55
  washes: {rain: {low: 1200, high: 7000, swells: 3, depth: 0.2}}
  patter: {raindrop: {rate: 45}, drip: {rate: 3, volume: 0.6}, frog: {rate: 0.7, volume: 0.6}}
  calls: {thunder: {every: 32, volume: 0.7}}

tea:
  volume: 0.55
  washes:
    kettle: {low: 2600, high: 3600, swells: 4, depth: 0.4, volume: 0.3}
    garden: {low: 180, high: 700, volume: 0.6}
  patter: {babble: {rate: 7, volume: 0.35}}
  calls: {bamboo_knock: {every: 9, volume: 0.8}, warbler: {every: 24, volume: 0.4}}
dohyo:
  volume: 0.8
  washes: {crowd: {low: 280, high: 1200, swells: 5, depth: 0.35}}
  patter: {murmur: {rate: 14, volume: 0.5}}
  calls: {cheer: {every: 9}, applause: {every: 19, volume: 0.8}}
gorge:
  washes:
    river: {low: 90, high: 400, swells: 7, depth: 0.15}
    wind: {low: 500, high: 1100, swells: 3, depth: 0.85}
  calls: {creak: {every: 8, volume: 0.6}, kite: {every: 17, volume: 0.4}, gust: {every: 18}}
pagoda:
  washes:
    wind: {low: 250, high: 1300, swells: 4, depth: 0.7}
    whistle: {low: 880, high: 980, swells: 4, depth: 0.95, lag: 0.1, volume: 0.5}
  calls: {gust: {every: 11}, wind_chime: {every: 13, volume: 0.4}, flap: {every: 17, volume: 0.6}}
mansion:
  volume: 0.8
  washes: {draught: {low: 100, high: 320, depth: 0.6}}
  patter: {ember: {rate: 4, volume: 0.6}}
  calls: {floorboard: {every: 11, volume: 0.3}, creak: {every: 14, volume: 0.5}, owl: {every: 36, volume: 0.4}}
frozen:
  volume: 0.6
  washes:
    wind: {low: 350, high: 900, depth: 0.7}
    drift: {low: 4000, high: 9000, depth: 0.9, lag: 0.1, volume: 0.4}
  calls: {ice_groan: {every: 11, volume: 0.8}, ice_song: {every: 14, volume: 0.4}}
gates:
  volume: 0.5
  washes: {forest: {low: 400, high: 2000, depth: 0.6, volume: 0.6}}
  patter: {bell_cricket: {rate: 1.1, volume: 0.4}}
  calls: {fox: {every: 16, volume: 0.5}, wind_chime: {every: 14, volume: 0.35}, cicada: {every: 27, volume: 0.3}}
tidal:
  volume: 0.85
  washes:
    surf: {low: 100, high: 700, swells: 3, depth: 0.8}
    foam: {low: 1300, high: 6000, swells: 3, depth: 0.92, lag: 0.18, volume: 0.7}
  calls: {gull: {every: 9, volume: 0.5}}
warships:
  volume: 0.9
  washes:
    swell: {low: 80, high: 420, depth: 0.6}
    spray: {low: 1500, high: 4500, depth: 0.9, lag: 0.15, volume: 0.35}
  patter: {lap: {rate: 0.9, volume: 0.9}, creak: {rate: 0.25, volume: 0.7, steady: true}}
  calls: {creak: {every: 11, volume: 0.7}, flap: {every: 12, volume: 0.7}, gull: {every: 21, volume: 0.4}}
belfry:
  volume: 0.65
  washes: {wind: {low: 220, high: 800, swells: 3, depth: 0.65}}
  patter: {sparrow: {rate: 0.9, volume: 0.4}}
  calls: {flap: {every: 15, volume: 0.6}, cuckoo: {every: 22, volume: 0.4}, creak: {every: 19, volume: 0.4}}
pond:
  volume: 0.8
  washes: {reeds: {low: 700, high: 2600, depth: 0.7, volume: 0.3}}
  patter: {frog: {rate: 1.4, volume: 0.8}, cricket: {rate: 1.5, volume: 0.25}, lap: {rate: 0.5, volume: 0.5}}
  calls: {plop: {every: 8, volume: 0.7}, owl: {every: 30, volume: 0.5}}
bath:
  volume: 0.55
  washes:
    spout: {low: 600, high: 1800, swells: 37, depth: 0.25, volume: 0.6}
    steam: {low: 4500, high: 9000, depth: 0.6, volume: 0.25}
  patter: {babble: {rate: 24, volume: 0.6}, echoing_drip: {rate: 0.6}}
  calls: {pour: {every: 13, volume: 0.7}, bamboo_knock: {every: 17, volume: 0.6}}
stage:
  volume: 0.7
  washes: {house: {low: 150, high: 650, swells: 3, depth: 0.3}}
  patter: {murmur: {rate: 5, volume: 0.6}}
  calls: {applause: {every: 12}, cheer: {every: 26, volume: 0.7}}
mill:
  washes: {race: {low: 300, high: 2600, swells: 20, depth: 0.35, volume: 0.7}}
  patter:
    paddle: {rate: 1.25, steady: true}
    creak: {rate: 0.19, volume: 0.6, steady: true}
    babble: {rate: 10, volume: 0.4}
  calls: {sparrow: {every: 12, volume: 0.3}}
cedar:
  volume: 0.55
  washes: {treetops: {low: 450, high: 2800, depth: 0.75}}
  patter: {ember: {rate: 6}}
  calls: {woodpecker: {every: 14, volume: 0.6}, cuckoo: {every: 23, volume: 0.5}, far_axe: {every: 27, volume: 0.5}}
storm:
  volume: 0.95
  washes:
    gale: {low: 160, high: 900, swells: 4, depth: 0.7}
    rain: {low: 1600, high: 8000, swells: 4, depth: 0.45, lag: 0.1, volume: 0.7}
  patter: {raindrop: {rate: 55, volume: 0.8}}
  calls: {thunder: {every: 11}, gust: {every: 12}}
sulphur:
  volume: 0.9
  washes:
    rumble: {low: 45, high: 170, swells: 5, depth: 0.4}
    vents: {low: 3000, high: 7000, swells: 3, depth: 0.6, volume: 0.3}
  patter: {mud_bubble: {rate: 6, volume: 0.9}}
  calls: {hiss: {every: 14, volume: 0.3}, crow: {every: 28, volume: 0.5}}
rooftops:
  volume: 0.6
  washes:
    wind: {low: 400, high: 1500, swells: 5, depth: 0.65}
    town: {low: 120, high: 400, volume: 0.6}
  patter: {murmur: {rate: 3, volume: 0.25}}
  calls: {dog: {every: 13, volume: 0.6}, night_watch: {every: 16, volume: 0.6}, far_bell: {every: 40}}
avalanche:
  volume: 0.9
  washes:
    rumble: {low: 45, high: 200, swells: 9, depth: 0.35}
    blizzard: {low: 600, high: 2400, swells: 4, depth: 0.75, volume: 0.7}
  calls: {gust: {every: 9}, snow_slip: {every: 13}, wolf: {every: 28, volume: 0.4}}
rapids:
  volume: 0.8
  washes:
    roar: {low: 110, high: 800, swells: 11, depth: 0.25}
    spray: {low: 1000, high: 6000, swells: 17, depth: 0.35, volume: 0.7}
  patter: {babble: {rate: 30, volume: 0.5}, lap: {rate: 2, volume: 0.8}}
  calls: {kite: {every: 22, volume: 0.4}}

village:
  volume: 0.45
  washes: {breeze: {low: 250, high: 1400, depth: 0.6}}
  patter: {sparrow: {rate: 0.4, volume: 0.4}}
  calls: {cuckoo: {every: 30, volume: 0.4}, dog: {every: 40, volume: 0.5}, warbler: {every: 35, volume: 0.4}}
village_night: {extends: night, calls: {wolf: {every: 40, volume: 0.4}}}
village_storm: {extends: storm}
village_festival: {extends: dohyo, volume: 0.5, calls: {cheer: {every: 25}, applause: {every: 40}}}
