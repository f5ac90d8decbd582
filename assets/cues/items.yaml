# What the Rikishi's, the Kitsune's and the Yumi's moves look like, and the powerups that move
# fighters or change the ground. A blast here is no explosion, and so has a cue of its own.

swung.grab:
  bursts:
    grab: {angle: 0, height: 18, life: 0.2, tint: player, floor: true}
grabbed:
  shake: 3
  bursts:
    ripple: {life: 0.35, size: 1.2, tint: "#fdf3d8", floor: true}
    streak: {count: 5, scatter: 26, height: 20, rise: [160, 240], size: 0.7, life: 0.25, tint: "#fdf3d8"}
hurled:
  shake: 5
  bursts:
    shove: {angle: 0, height: 30, life: 0.25, size: 1.6, tint: player}
    puff: {count: 6, speed: [90, 200], angle: [130, 230], life: [0.3, 0.5], size: 0.8, tint: "#efe6d0", floor: true}
special_used.rikishi:
  bursts:
    chip: {count: 10, speed: [60, 160], height: 60, rise: [80, 170], gravity: 600, size: 0.7, life: 0.6, tint: "#ffffff"}
swung.stomp:
  shake: 13
  bursts:
    quake: {life: 0.45, floor: true}
    crack: {life: 1.1, size: 0.7, floor: true}
    puff: {count: 18, clear: 10, speed: [140, 160], size: 0.3, life: [0.35, 0.55], tint: "#efe6d0", floor: true}
scattered:
  bursts:
    spark: {count: 3, speed: [140, 260], height: 18, life: 0.2, tint: "#f2fffb"}
ended.salt:
  bursts:
    chip: {count: 2, speed: [20, 70], height: 18, gravity: 400, size: 0.6, life: 0.3, tint: "#ffffff"}
ended.flying_crate: {extends: crumbled.crate, shake: 4}
ended.flying_lantern: {extends: ended.lantern}
ended.flying_haystack: {extends: ended.haystack}

special_used.kitsune:
  bursts:
    shock: {life: 0.4, size: 0.9, tint: "#7fdcf5", floor: true}
    wisp: {count: 7, clear: 22, speed: [60, 90], height: 6, rise: [10, 40], life: [0.35, 0.55], size: 0.5, tint: "#6fd0ff"}
blasted.fox_double: {extends: special_used.kitsune, shake: 3, embers: {count: 140, reach: 70, tint: "#7fdcf5"}}
blasted.fox_guise: {extends: blasted.fox_double}
# The decoy's feint must pass for her own cut.
attacked.fox_double: {extends: swung, bursts: {slash: {size: 1.3}}}
ended.fox_double:
  bursts:
    puff: {count: 7, speed: [50, 110], height: [4, 44], life: [0.3, 0.45], tint: "#e9e2f2"}
    leaf: {count: 5, speed: [30, 110], height: 40, gravity: 110, life: [0.7, 1], size: 1.5, tint: "#7fd66a"}

swung.shove:
  bursts:
    shove: {angle: 0, height: 18, life: 0.2, tint: player}
fully_charged.yumi:
  bursts:
    flash: {ahead: 42, height: 21, life: 0.25, size: 0.9, tint: "#f4c542"}
special_used.yumi:
  bursts:
    spark: {count: 6, ahead: 30, speed: [200, 380], angle: [-25, 25], height: 21, life: 0.2, tint: player}
ended.yumi_arrow: {extends: ended.star, stain: null}
ended.pinning_arrow: {extends: ended.yumi_arrow, bursts: {spark: {count: 7, size: 1.1, tint: "#f4c542"}}}
ended.tether_arrow: {extends: ended.yumi_arrow}
pinned:
  word: Pinned!
  bursts:
    splinter: {count: 4, clear: 20, speed: [80, 180], height: 22, rise: 80, gravity: 700, life: 0.4, tint: "#e4b470"}
trap_sprung.tripline:
  shake: 3
afflicted.tripped:
  word: Tripped!
  bursts:
    puff: {count: 6, speed: [70, 150], life: [0.3, 0.5], size: 0.7, tint: "#efe6d0", floor: true}

ended.grapnel:
  shake: 2
  bursts:
    spark: {count: 6, speed: [140, 300], height: 20, life: 0.2, tint: "#e8f1f7"}
swung.gust:
  shake: 4
  bursts:
    gust: {angle: 0, height: 16, life: 0.45}
    leaf: {count: 14, angle: [-32, 32], clear: 6, speed: [90, 220], height: [6, 34], life: [0.5, 0.8], size: 0.25, tint: "#b4d47e"}
swung.club:
  shake: 7
  bursts:
    slash: {angle: 0, height: 14, life: 0.26, tint: "#f4c542", floor: true}
    puff: {count: 6, angle: [-80, 80], clear: 28, speed: [40, 90], size: 0.4, life: 0.4, tint: "#efe6d0", floor: true}
appeared.substitute_log:
  word: A log!
  bursts:
    puff: {count: 10, clear: 20, speed: [90, 170], height: [4, 40], life: [0.3, 0.5], tint: "#f2ecff"}
appeared.musket_ball:
  shake: 10
  embers: {count: 160, reach: 70, tint: "#ff9a3c"}
  bursts:
    muzzle: {angle: 0, ahead: 36, height: 20, life: 0.16, size: 1.2, flashes: true}
    spent_gun: {angle: [150, 210], speed: 220, height: 24, rise: 220, gravity: 900, life: 0.8}
    puff: {count: 8, ahead: 60, angle: [-20, 20], speed: [40, 420], height: 20, rise: [10, 40], life: [0.5, 0.9], size: 0.8, tint: "#e9e2f2"}
ended.musket_ball: {extends: ended.pinning_arrow}

ended.oil_jar:
  shake: 2
  bursts:
    drop: {count: 14, speed: [150, 460], height: 10, rise: [90, 200], gravity: 800, size: 2, life: 0.45, tint: "#4a3868"}
    chip: {count: 6, speed: [60, 200], height: 14, rise: [90, 190], gravity: 800, size: 1.3, life: 0.5, tint: "#8a76c4"}
blasted.oil_wick:
  shake: 5
  embers: {count: 300, reach: 110, tint: "#ff9a3c"}
  bursts:
    flare: {life: 0.45, size: 0.8, floor: true}
    shock: {life: 0.3, tint: "#ff9a3c", floor: true}
ended.oil_wick: {}
ground_changed.oil_slick: {}
ground_changed.catching_oil:
  bursts:
    flare: {scatter: 12, life: [0.25, 0.45], size: 0.7, floor: true}
ground_changed.burning_oil: {}

blasted.marked_kunai:
  shake: 6
  bursts:
    whirl: {height: 14, life: 0.28, tint: player}
blasted.stuck_kunai: {extends: blasted.marked_kunai}
ended.marked_kunai: {extends: ended.yumi_arrow}
ended.stuck_kunai: {}

powerup_used.firework:
  bursts:
    puff: {count: 8, angle: [140, 220], speed: [80, 260], life: [0.4, 0.7], tint: "#efe6d0", floor: true}
blasted.rocketing:
  shake: 11
  embers: {count: 900, reach: 190}
  bursts:
    shock: {life: 0.3, tint: "#ffd873", floor: true}
    bloom: {height: 20, life: 0.7, size: 1.1, tint: player}
    flash: {count: 10, clear: 24, speed: [60, 130], height: 24, gravity: 60, size: 0.2, life: [0.5, 0.9], tint: "#ff8fcb"}

powerup_used.storm_drum:
  shake: 3
  bursts:
    drum: {height: 76, life: 0.6}
    shock: {life: 0.4, size: 1.3, tint: "#8fb4ff", floor: true}
blasted.rain_cloud:
  bursts:
    ripple: {count: 9, scatter: 32, life: [0.25, 0.5], size: 0.2, tint: "#cfe8ef", floor: true}
ended.rain_cloud: {}
blasted.drum_bolt: {}
ended.drum_bolt:
  extends: ended.lightning_mark
  embers: {count: 80}
  bursts: {flash: {size: 1.6, floor: true}, lightning: {floor: true}, spark: {clear: 24}}

blasted.snow_charm:
  shake: 3
  embers: {count: 80, reach: 120, tint: "#bfeaff"}
  bursts:
    shock: {life: 0.4, tint: "#e6fbff", floor: true}
    snowflake: {count: 14, clear: 10, speed: [60, 190], height: [6, 30], gravity: 50, size: 0.4, life: [0.6, 1.1]}
ended.snow_charm: {}
blasted.frost_snap: {}
ended.frost_snap: {}
ground_changed.rime: {}
ground_changed.thawing_rime: {extends: ground_changed.cracking_ice}

blasted.honey_pot:
  shake: 2
  bursts:
    splat: {life: 0.6, tint: "#f7a823", floor: true}
    drop: {count: 12, speed: [60, 190], height: 12, rise: [90, 200], gravity: 800, life: 0.45, tint: "#f7a823"}
ended.honey_pot: {extends: ended.oil_jar, bursts: {drop: null, chip: {tint: "#c8922e"}}}

powerup_used.spade:
  bursts:
    spade: {ahead: 30, height: 18, life: 0.45}
    chip: {count: 8, ahead: 32, speed: [40, 130], rise: [130, 230], gravity: 800, size: 1.2, life: 0.5, tint: "#9a6238"}
trap_sprung.covered_pit:
  shake: 5
  bursts:
    leaf: {count: 10, clear: 18, speed: [50, 150], rise: [80, 160], gravity: 300, life: 0.7, tint: "#b8935a"}
ended.covered_pit: {}
ground_changed.open_pit:
  bursts:
    shard: {count: 3, scatter: 14, life: [0.4, 0.7], tint: "#b98a54", floor: true}
died.open_pit: {extends: died.sheer_drop}

ended.bamboo_seeds:
  bursts:
    leaf: {count: 5, speed: [120, 320], height: 10, gravity: 200, life: 0.3, tint: "#b4d47e"}
blasted.bamboo_shoot:
  shake: 5
  bursts:
    chip: {count: 4, speed: [60, 170], rise: [140, 260], gravity: 800, size: 1.5, life: 0.5, tint: "#9a6238"}
    leaf: {count: 3, speed: [30, 120], height: 50, rise: 90, gravity: 220, size: 1.4, life: 0.8, tint: "#b4d47e"}
ended.bamboo_shoot: {}
struck.bamboo_wall: {extends: struck.bamboo, bursts: {leaf: {count: 2, height: [24, 44]}}}
crumbled.bamboo_wall: {extends: struck.bamboo_wall}
ended.bamboo_wall: {extends: struck.bamboo_wall}

powerup_used.sake_gourd:
  word: Hic!
  bursts:
    bubble: {count: 5, scatter: 18, height: 50, rise: [30, 70], life: [0.5, 0.8]}
appeared.sake_flame:
  bursts:
    fireball: {count: 4, angle: [-14, 14], ahead: 8, speed: [90, 420], height: 22, size: 0.5, life: [0.22, 0.32]}
ended.sake_flame:
  bursts:
    wisp: {height: 10, rise: 50, life: 0.2, size: 0.7, tint: "#ff7a24"}
