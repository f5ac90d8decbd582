# The journey's monsters, bosses and skills. A blast's sizes and speeds are multiplied by its radius.

# Monsters

struck.boar:
  bursts:
    spark: {count: 3, speed: [120, 240], height: 18, life: 0.16, size: 0.7, tint: "#fdf3d8"}
    leaf: {count: 2, speed: [40, 110], height: 26, gravity: 160, life: 0.45, size: 0.7, tint: "#7a4a2e"}
struck.shieldbearer: {bursts: {spark: {count: 5, speed: [140, 300], height: 24, life: 0.2, size: 0.7, tint: "#f4c542"}}}
struck.slime_well: {extends: struck, bursts: {drop: {count: 3, speed: [60, 170], height: 26, rise: [60, 140], gravity: 700, life: 0.4, tint: "#6fcf6a"}}}
struck.tree_spirit: {extends: struck.pine, bursts: {leaf: {count: 3, scatter: 22, tint: "#e0923a"}}}
struck.kappa: {bursts: {drop: {count: 4, speed: [60, 170], height: 46, rise: [40, 120], gravity: 700, life: 0.45, tint: "#8fd8ee"}}}
struck.lantern_ghost: {extends: struck.shieldbearer}
struck.marsh_spider: {extends: struck.kappa, bursts: {drop: {height: 22, tint: "#b8ec4a"}}}
struck.umbrella_ghost: {extends: struck.boar, bursts: {leaf: {height: 40, tint: "#4f7fd0"}}}
struck.bone_priest: {extends: struck, bursts: {chip: {height: 34, size: 0.7, tint: "#f3ead0"}}}
struck.pale_ghost: {bursts: {wisp: {count: 2, speed: [30, 70], height: 30, rise: 50, life: 0.35, size: 0.5, tint: "#b5d4f0"}}}
struck.snow_ape: {extends: struck.boar, bursts: {leaf: {tint: "#ece6dc"}}}
struck.sickle_weasel: {extends: struck.boar, bursts: {leaf: {tint: "#f0b84a"}}}

ended.boar: {extends: ended.slime, bursts: {puff: {count: 4, speed: [40, 100], height: 12, size: 0.6, life: 0.4, tint: "#d8d2c0"}}}
ended.shieldbearer: {extends: ended.boar}
ended.slime_well: {extends: crumbled, shake: 4, bursts: {drop: {count: 12, speed: [60, 220], height: 26, rise: [90, 220], gravity: 700, life: 0.6, size: 1.4, tint: "#6fcf6a"}}}
ended.tree_spirit: {extends: crumbled.pine, bursts: {leaf: {scatter: 26, tint: "#e0923a"}}}
ended.kappa: {extends: ended.slime, bursts: {splash: {life: 0.45, size: 0.6}}}
ended.lantern_ghost: {bursts: {flash: {height: 34, life: 0.15, tint: "#f4c542", flashes: true}}}
ended.bursting_lantern: {bursts: {leaf: {count: 10, speed: [90, 260], height: 34, gravity: 110, life: 0.8, tint: "#f0913a"}}}
ended.marsh_spider: {extends: ended.boar, bursts: {puff: {tint: "#a56fd6"}}}
ended.umbrella_ghost: {extends: ended.boar}
ended.bone_priest: {extends: ended.slime, bursts: {wisp: {count: 5, scatter: 16, height: [10, 40], rise: [50, 100], life: 0.7, size: 0.6, tint: "#4fd69a"}}}
ended.pale_ghost: {extends: ended.bone_priest, bursts: {wisp: {tint: "#b5d4f0"}}}
ended.snow_ape: {extends: ended.boar}
ended.sickle_weasel: {extends: ended.boar}

attacked.boar: {}
attacked.tree_spirit: {}
attacked.lantern_ghost: {}
attacked.slime_well: {bursts: {drop: {count: 7, speed: [50, 140], height: 44, rise: [80, 180], gravity: 700, life: 0.55, size: 1.3, tint: "#6fcf6a"}}}
attacked.marsh_spider: {bursts: {drop: {count: 4, speed: [90, 220], angle: [-25, 25], ahead: 20, height: 14, life: 0.3, tint: "#b8ec4a"}}}
attacked.bone_priest:
  bursts:
    ripple: {life: 0.6, size: 3, tint: "#4fd69a", floor: true}
    boost: {count: 5, scatter: 34, height: [0, 30], rise: [60, 95], life: [0.5, 0.75], tint: "#4fd69a"}
attacked.snow_ape: {bursts: {chip: {look: streak, height: 50, ahead: 12, rise: 420, life: 0.25, size: 1.3, tint: "#9a97a8"}}}
attacked.sickle_weasel: {bursts: {slash: {angle: 0, height: 20, life: 0.18, tint: "#bfeee8"}}}

blasted.boar:
  shake: 3
  bursts:
    gale_line: {angle: 0, height: 14, life: 0.35, size: 1.3, tint: "#fdf3d8"}
    puff: {count: 10, speed: [100, 1700], angle: [-4, 4], height: [0, 10], life: [0.35, 0.6], size: 1.4, tint: "#d8c8a0"}
blasted.tree_spirit:
  shake: 5
  bursts:
    quake: {life: 0.4, floor: true}
    leaf: {count: 12, speed: [60, 180], height: [20, 70], gravity: 120, life: 0.8, size: 0.55, tint: "#e0923a"}
    splinter: {count: 6, speed: [80, 170], rise: [100, 200], gravity: 700, life: 0.5, size: 0.45, tint: "#8a6242"}
blasted.bursting_lantern: {extends: blasted, shake: 7}

# Missiles

ended.web_shot: {bursts: {spark: {count: 6, speed: [60, 140], height: 16, life: 0.25, size: 0.6, tint: "#e4f7c0"}}}
ended.grave_flame: {bursts: {wisp: {count: 3, speed: [30, 80], height: 14, rise: 50, life: 0.35, size: 0.5, tint: "#4fd69a"}}}
ended.icicle: {bursts: {ice_chip: {count: 4, speed: [50, 150], height: 18, rise: [40, 120], gravity: 700, life: 0.4, size: 0.8}}}
ended.tidal_wave: {extends: struck.kappa, bursts: {drop: {count: 6, scatter: 20, height: 12}}}
ended.lobbed_rock: {}
ended.plunging_icicle: {}
blasted.lobbed_rock:
  shake: 4
  bursts:
    crack: {life: 1.5, size: 0.9, floor: true}
    shock: {life: 0.3, tint: "#d8d2c0", floor: true}
    puff: {count: 5, speed: [70, 150], height: 6, life: 0.45, size: 0.6, tint: "#d8d2c0"}
    chip: {count: 6, speed: [60, 170], height: 10, rise: [90, 220], gravity: 700, life: 0.55, size: 0.8, tint: "#9a97a8"}
blasted.plunging_icicle:
  shake: 3
  bursts:
    frost_ring: {life: 0.4, floor: true}
    ice_chip: {count: 9, speed: [60, 190], height: 14, rise: [90, 220], gravity: 700, life: 0.55, size: 0.9}

# Bosses. Each `appeared` is the start of a phase.

struck.old_tusk: {extends: struck.boar, bursts: {spark: {height: 50}, leaf: {height: 80, size: 1, tint: "#e4ddd0"}}}
struck.catfish_lord: {extends: struck.kappa, bursts: {drop: {scatter: 24, size: 1.3}}}
struck.snow_queen: {extends: ended.icicle, bursts: {ice_chip: {count: 3, height: 60, life: 0.55}}}
crumbled.old_tusk: {}
crumbled.catfish_lord: {}
crumbled.snow_queen: {}
attacked.old_tusk: {}
attacked.catfish_lord: {shake: 3, bursts: {splash: {life: 0.5, size: 1.8, floor: true}}}
attacked.snow_queen: {bursts: {snowflake: {count: 9, speed: [120, 320], angle: [-45, 45], ahead: 20, height: [30, 80], life: 0.6}}}

phase_began:
  shake: 10
  bursts:
    shock: {life: 0.7, size: 4.5, tint: "#ff9a3c", floor: true}
    spark: {count: 16, speed: [300, 560], clear: 40, height: 60, life: [0.3, 0.5], size: 1.3, tint: "#ff9a3c"}
phase_began.old_tusk_raging: {extends: phase_began, embers: {count: 500, reach: 160, tint: "#ff9a3c"}}
phase_began.catfish_lord_quaking: {extends: phase_began, bursts: {shock: {tint: "#7ff0f0"}, spark: {tint: "#7ff0f0"}}}
phase_began.catfish_lord_storming: {extends: phase_began, bursts: {shock: {tint: "#ffe23c"}, spark: {tint: "#ffe23c"}, lightning: {life: 0.35, flashes: true}}}
phase_began.snow_queen_stalking: {extends: phase_began, bursts: {shock: {tint: "#6fb0ff"}, spark: {look: ice_chip}}}
phase_began.snow_queen_howling: {extends: phase_began.snow_queen_stalking, embers: {count: 500, reach: 160, tint: "#d8c8ff"}, bursts: {shock: {tint: "#b58cff"}}}

blasted.old_tusk:
  shake: 9
  bursts:
    gale_line: {count: 2, angle: [-3, 3], height: [10, 50], life: 0.45, tint: "#fdf3d8"}
    puff: {count: 18, scatter: 22, speed: [50, 1250], angle: [-4, 4], height: [0, 16], life: [0.45, 0.8], size: 1.1, tint: "#d8c8a0"}
    chip: {count: 10, speed: [100, 1100], angle: [-10, 10], rise: [120, 260], gravity: 700, life: 0.65, tint: "#857763"}
blasted.old_tusk_stamping:
  shake: 12
  bursts:
    quake: {life: 0.5, floor: true}
    crack: {life: 1.6, size: 0.8, floor: true}
    puff: {count: 14, clear: 14, speed: [80, 130], height: 6, life: [0.4, 0.7], size: 0.3, tint: "#d8c8a0"}
    chip: {count: 14, speed: [50, 170], rise: [140, 300], gravity: 700, life: 0.7, size: 0.4, tint: "#857763"}
blasted.catfish_lord_quaking:
  shake: 12
  bursts:
    quake: {life: 0.5, floor: true}
    splash: {count: 8, clear: 27, life: [0.4, 0.6], size: 0.25}
    drop: {count: 20, speed: [60, 180], height: 10, rise: [140, 300], gravity: 700, life: 0.7, size: 0.45, tint: "#8fd8ee"}
blasted.snow_queen_stalking:
  shake: 5
  bursts:
    gale_line: {count: 2, angle: [-2, 2], height: [10, 50], life: 0.45, size: 1.1, tint: "#6fb0ff"}
    snowflake: {count: 16, scatter: 22, speed: [100, 1550], angle: [-4, 4], height: [5, 50], life: [0.5, 0.9], size: 1.2}
    ice_chip: {count: 10, speed: [100, 1500], angle: [-6, 6], rise: [100, 220], gravity: 700, life: 0.6, size: 1.2}

ended.old_tusk:
  extends: ended.slime_king
  shake: 12
  bursts:
    shock: {life: 0.8, size: 5, tint: "#f4c542", floor: true}
    puff: {count: 14, clear: 40, speed: [90, 220], height: [0, 30], life: [0.6, 1], size: 1.1, tint: "#d8c8a0"}
ended.catfish_lord: {extends: ended.old_tusk, bursts: {puff: {tint: "#bfe8fa"}, splash: {count: 5, clear: 70, life: [0.5, 0.8]}}}
ended.snow_queen:
  extends: ended.old_tusk
  bursts:
    puff: {tint: "#eef2fa"}
    ice_chip: {count: 26, speed: [120, 480], height: [60, 130], rise: [40, 200], gravity: 500, life: [0.7, 1.1], size: 1.4}

# Skills

skill_cast.whirlwind: {}
skill_cast.frost: {}
skill_cast.quake: {}
skill_cast.venom: {bursts: {bubble: {count: 7, speed: [150, 520], angle: [-14, 14], height: 22, life: 0.45, tint: "#a56fd6"}}}
skill_cast.whirlpool: {bursts: {drop: {count: 8, speed: [200, 620], angle: [-12, 12], height: 22, life: 0.4, size: 1.3, tint: "#8fd8ee"}}}
skill_cast.purify:
  bursts:
    shock: {life: 0.55, size: 5.1, tint: "#fdf3d8", floor: true}
    beam: {life: 0.5, tint: "#fdf3d8", floor: true}
    glint: {count: 14, scatter: 150, height: [0, 30], rise: [40, 90], life: [0.5, 0.8], size: 0.7, tint: "#fdf3d8"}
skill_cast.iron_skin:
  shake: 2
  bursts:
    shock: {life: 0.45, size: 4.1, tint: "#9fb0c4", floor: true}
    spark: {count: 10, speed: [200, 360], clear: 14, height: 24, life: 0.25, tint: "#c4d0de"}
skill_cast.spring: {bursts: {splash: {life: 0.55}, ripple: {life: 0.6, size: 2.3, tint: "#62dcc4", floor: true}}}
blasted.whirlwind:
  shake: 3
  bursts:
    whirl: {height: 16, life: 0.35, tint: player}
    inner: {look: whirl, height: 22, life: 0.25, size: 0.6, tint: "#bfeee8"}
    leaf: {count: 8, clear: 14, speed: [80, 160], height: [10, 40], life: 0.5, size: 0.4, tint: "#7fae5c"}
blasted.frost:
  shake: 2
  bursts:
    frost_ring: {life: 0.6, floor: true}
    snowflake: {count: 16, speed: [70, 190], height: [6, 36], life: [0.5, 0.9], size: 0.35}
blasted.quake: {extends: blasted.old_tusk_stamping, shake: 8}
blasted.whirlpool: {bursts: {drop: {count: 8, clear: 34, speed: [-150, -100], height: 6, life: 0.45, size: 0.35, tint: "#bfe8fa"}}}
ended.venom_cloud: {}
ended.healing_spring: {}
ended.whirlpool: {bursts: {splash: {life: 0.5}}}
afflicted.iron_boulder: {extends: crumbled, shake: 5, bursts: {impact: {height: 20, life: 0.25, tint: "#f4c542"}}}

# Reactions

reacted.freeze: {word: Frozen!, bursts: {frost_ring: {life: 0.45, floor: true}, snowflake: {count: 5, speed: [50, 120], height: 24, life: 0.5}}}
reacted.shatter:
  word: Shatter!
  shake: 5
  bursts:
    impact: {height: 22, life: 0.22, tint: "#c8f0ff", flashes: true}
    ice_chip: {count: 12, speed: [120, 340], height: 24, rise: [60, 220], gravity: 700, life: 0.6, size: 1.2}
reacted.miasma: {word: Miasma!, bursts: {flash: {height: 18, life: 0.15, size: 1.2, tint: "#b8ec4a", flashes: true}}}
blasted.miasma_blast:
  extends: blasted
  embers: {count: 300, tint: "#b8ec4a"}
  shake: 7
  bursts: {shock: {tint: "#b8ec4a"}, puff: {size: 0.6, tint: "#7546a8"}, fireball: {count: 4, size: 0.6}, spark: {tint: "#b8ec4a"}}
ended.miasma_blast: {}
