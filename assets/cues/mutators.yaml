# What mutators look like at work. `triggered.ID` is for a trigger that is `shown`.

triggered.backstab:
  word: Backstab!
  shake: 8
  bursts:
    thrust: {angle: 0, ahead: -60, height: 22, life: 0.35, size: 1.5, tint: "#d8452e"}
    drop: {count: 10, angle: [-35, 35], speed: [200, 420], height: 26, rise: [40, 120], gravity: 600, life: 0.5, tint: "#c22d44"}
triggered.gale_blades:
  shake: 3
  bursts:
    wind_line: {count: 4, angle: [-22, 22], ahead: 40, speed: [500, 900], height: [10, 36], life: 0.4}
    leaf: {count: 5, angle: [-30, 30], ahead: 30, speed: [400, 800], height: 24, life: 0.7, tint: "#7fae5c"}
triggered.riposte:
  shake: 8
  bursts:
    slash: {angle: 0, height: 20, life: 0.4, size: 2.2, tint: "#7fdcf5"}
afflicted.mutator_snapped:
  word: Snap!
  bursts:
    splinter: {count: 3, speed: [90, 200], height: 26, rise: [160, 260], gravity: 700, life: 0.7, tint: "#e8f1f7"}
    spark: {count: 8, speed: [150, 320], height: 26, life: 0.25, tint: "#e8f1f7"}
triggered.taiko:
  bursts:
    peal: {height: 22, life: 0.45, size: 1.1, tint: "#f4c542"}

appeared.fallen_star: {}
ended.fallen_star: {bursts: {glint: {height: 10, life: 0.3}}}
caught.fallen_star:
  bursts:
    glint: {count: 3, scatter: 16, height: [10, 34], rise: 70, life: 0.35}
ricocheted:
  bursts:
    flash: {height: 18, life: 0.18, size: 0.9, tint: "#f4c542", flashes: true}
    spark: {count: 6, angle: [-50, 50], speed: [200, 420], height: 18, life: 0.22, tint: "#f4c542"}
triggered.mirror:
  word: Sent back!
  bursts:
    glint: {count: 7, speed: [120, 260], height: 26, life: 0.45, size: 1.3}
triggered.star_storm:
  bursts:
    wind_line: {count: 2, angle: [-16, 16], ahead: 30, speed: [420, 640], height: [12, 32], life: 0.3, tint: "#ffe9a8"}
    glint: {count: 5, angle: [-30, 30], ahead: 24, speed: [260, 620], height: [10, 38], life: [0.35, 0.6], size: 1.1, tint: "#f4c542"}
triggered.shatter:
  word: Shattered!
  shake: 8
  bursts:
    shard: {count: 14, speed: [160, 420], height: [8, 44], life: [0.5, 0.8], tint: "#bfeaff"}
triggered.fox_trick:
  bursts:
    wisp: {count: 5, clear: 22, speed: [30, 60], rise: 50, life: 0.6, size: 0.8, tint: "#7fdcf5"}
triggered.blink:
  bursts:
    puff: {count: 7, speed: [60, 140], height: [4, 36], life: 0.4, tint: "#c9a0ff"}

stepped.skates:
  bursts:
    skate_line: {angle: 0, life: 1.2, floor: true}
triggered.ember_feet:
  bursts:
    spark: {count: 7, angle: [130, 230], speed: [120, 280], height: 6, life: 0.3, tint: "#ff9a3c"}
gusted:
  bursts:
    wind_line: {count: 2, scatter: 160, angle: 0, speed: [420, 560], drag: 0.4, height: 30, life: 0.6}
    leaf: {count: 2, scatter: 70, angle: [-8, 8], speed: [300, 460], drag: 0.4, height: 24, life: 0.8, size: 1.4, tint: "#7fae5c"}
blasted.called_lightning: {}
appeared.wild_bamboo:
  bursts:
    chip: {count: 5, speed: [40, 120], rise: [100, 220], gravity: 700, life: 0.5, tint: "#857763"}
    leaf: {count: 5, scatter: 14, height: [30, 70], speed: [20, 70], gravity: 90, life: 0.9, tint: "#7fae5c"}
appeared.grave_tree: {extends: appeared.wild_bamboo, bursts: {leaf: {count: 12, scatter: 34, tint: "#f2b8cf"}}}
trap_sprung.mimic: {word: Chomp!, shake: 5}
ended.mimic: {}

triggered.moonless:
  bursts:
    shock: {life: 0.5, size: 2.4, tint: "#ffd873", floor: true}

ended.laughing_mask: {}
appeared.laughing_mask: {word: Ha ha ha!}
reprieved.last_stand:
  word: Last stand!
  shake: 6
  bursts:
    shock: {life: 0.4, size: 1.6, tint: "#7f9cf5", floor: true}
    wisp: {count: 6, clear: 24, speed: [60, 120], rise: 60, life: 0.7, tint: "#7f9cf5"}
triggered.mutator_doomed: {extends: reprieved, word: Lives on!}
triggered.bloodthirst:
  bursts:
    shock: {life: 0.45, size: 1.3, tint: "#c22d44", floor: true}
    drop: {count: 9, scatter: 26, height: [0, 20], rise: [70, 130], life: 0.6, tint: "#c22d44"}
triggered.reincarnation:
  bursts:
    wisp: {height: 26, rise: 110, life: 1.1, size: 1.4, tint: player}
triggered.stolen_face:
  word: Stolen!
  bursts:
    whirl: {height: 18, life: 0.45, size: 1.1, tint: player}
triggered.heavy_crown:
  bursts:
    glint: {count: 6, scatter: 26, height: [50, 90], rise: 40, life: 0.6}
