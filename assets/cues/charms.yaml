# What charms look like at work.

reprieved:
  word: Not yet!
  shake: 4
  bursts:
    shock: {life: 0.4, size: 1.4, tint: "#f4c542", floor: true}
    boost: {count: 5, scatter: 26, height: [0, 30], rise: [60, 95], life: [0.55, 0.8], tint: "#f4c542"}
blasted.bronze_bell:
  shake: 6
  bursts:
    shock: {life: 0.35, tint: "#ffc93c", floor: true}
    peal: {height: 24, life: 0.4, size: 0.7, tint: "#ffc93c"}
blasted.catfish:
  shake: 3
  bursts:
    quake: {life: 0.45, floor: true}
    chip: {count: 6, speed: [40, 110], rise: [120, 260], gravity: 700, life: 0.5, size: 0.4, tint: "#857763"}
blasted.thunder_drum:
  shake: 4
  bursts:
    shock: {life: 0.3, tint: player, floor: true}
    spark: {count: 8, speed: [150, 300], height: 10, life: [0.2, 0.3], size: 0.6, tint: "#bcd4ff"}
blasted.paper_crane:
  shake: 5
  bursts:
    shock: {life: 0.35, tint: "#fdf3d8", floor: true}
    puff: {count: 6, speed: [90, 150], life: 0.35, size: 0.5, tint: "#e9e2f2"}
blasted.charm_cracker:
  shake: 3
  bursts:
    shock: {life: 0.25, tint: "#ffd873", floor: true}
    spark: {count: 10, speed: [150, 380], height: 20, life: [0.2, 0.4], tint: "#f4c542"}
blasted.charm_lightning: {}
ended.gust: {}
ended.burrs: {}
ended.hawk: {bursts: {puff: {count: 3, height: 30, speed: [30, 70], life: 0.4, size: 0.7, tint: "#e9e2f2"}}}
ended.farewell_rocket: {}
trap_sprung.charm_burrs: {}
