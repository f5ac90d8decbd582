# The marsh at dusk: wind in the reeds, frogs and crows.
reed_marsh: &marsh
  volume: 0.55
  washes:
    air: {low: 120, high: 450, volume: 0.6}
    reeds: {low: 2200, high: 5500, swells: 3, depth: 0.85, volume: 0.35}
  patter: {frog: {rate: 0.8, volume: 0.55}, drip: {rate: 0.7, volume: 0.4}, cricket: {rate: 1.5, volume: 0.3, steady: true}}
  calls: {crow: {every: 21, volume: 0.5}, creak: {every: 27, volume: 0.4}}
stilt_village: *marsh
