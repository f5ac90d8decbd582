# Drops, slams, changing ground and the arenas' machinery.

teetered:
  bursts:
    shard: {count: 3, scatter: 14, speed: [10, 50], life: [0.5, 0.8], size: 0.6, tint: "#d8d2c0", floor: true}
recovered:
  word: Phew!
  bursts:
    puff: {count: 4, speed: [50, 110], rise: 16, size: 0.6, life: 0.35, tint: "#fdf3d8"}
fell:
  bursts:
    spark: {count: 6, clear: 34, speed: [260, 340], height: 30, life: 0.25, tint: player}

# No event brings these two. Each is looked up by the look of the ground.
plunged:
  bursts:
    streak: {count: 3, scatter: 26, height: [60, 80], rise: -50, life: [0.35, 0.55], tint: "#ffffff"}
plunged.deep:
  shake: 4
  bursts:
    ripple: {life: 0.9, size: 2, tint: "#e9fffb", floor: true}
    splash: {life: 0.45, size: 1.5, floor: true}
    drop: {count: 12, speed: [60, 190], drag: 2, rise: [200, 380], gravity: 1000, life: [0.45, 0.7], size: 1.8, tint: "#ffffff"}
    bubble: {count: 5, clear: 22, scatter: 8, rise: [8, 24], life: [0.9, 1.5], floor: true}
plunged.lava:
  embers: {count: 400, reach: 110, tint: "#ff9a3c"}
  shake: 4
  bursts:
    ripple: {life: 0.8, size: 1.5, tint: "#ffe060", floor: true}
    flare: {count: 4, clear: 26, life: [0.35, 0.7], size: 0.6, floor: true}
    drop: {count: 9, speed: [50, 160], drag: 2, rise: [180, 320], gravity: 900, life: 0.6, size: 1.8, tint: "#ffc93c"}
    puff: {count: 5, clear: 20, height: [0, 30], rise: [40, 80], life: [0.9, 1.4], size: 0.8, tint: "#5a536e", floor: true}
landed:
  blot: ink
  shake: 3
  bursts:
    puff: {count: 6, speed: [130, 220], rise: 12, size: 0.7, life: [0.3, 0.45], tint: "#efe6d0", floor: true}
    drop: {count: 7, speed: [80, 190], drag: 3, rise: [110, 220], gravity: 1000, life: 0.4, size: 1.6, tint: player}
landed.water:
  bursts:
    ripple: {life: 0.8, size: 1.6, tint: player, floor: true}
    splash: {life: 0.35, size: 0.8}
landed.paddy: {extends: landed.water}
landed.rapids: {extends: landed.water}
# Over these, the body is on a deck, which would sail out from under a blot.
landed.deep: {extends: landed, blot: null}
landed.drop: {extends: landed.deep}
landed.lava: {extends: landed.deep}
landed.void: {extends: landed.deep}

slammed:
  embers: {count: 120, reach: 70, tint: "#ffc93c"}
  shake: 9
  bursts:
    crack: {life: 1.2, floor: true}
    left_dust: {look: puff, count: 4, angle: [-105, -85], clear: 22, speed: [120, 300], height: [14, 30], life: [0.35, 0.55], tint: "#efe6d0", floor: true}
    right_dust: {look: puff, count: 4, angle: [85, 105], clear: 22, speed: [120, 300], height: [4, 20], life: [0.35, 0.55], tint: "#efe6d0", floor: true}
    chip: {count: 5, clear: 30, angle: [100, 260], speed: [120, 320], height: 26, rise: [80, 220], gravity: 800, life: 0.6, size: 1.3, tint: "#c8c4d4"}
    impact: {ahead: 6, height: 28, life: 0.24, size: 1.4, floor: true}
    spark: {count: 8, clear: 34, speed: [260, 480], height: 28, life: [0.2, 0.3], size: 1.2, tint: "#ffc93c"}

hurt.slam: {}

switched:
  shake: 3
  bursts:
    ripple: {life: 0.6, size: 2, tint: "#ffc93c", floor: true}
    peal: {height: 31, life: 0.45, size: 1.4, tint: "#ffc93c"}
    far_peal: {look: peal, height: 31, life: 0.8, size: 2.6, tint: "#ffc93c"}

# Dozens of tiles can change at once, so each gets little.
ground_changed:
  bursts:
    puff: {count: 2, scatter: 14, rise: 24, size: 0.5, life: 0.4, tint: "#efe6d0", floor: true}
ground_changed.cracking_floor:
  extends: ground_changed
  bursts:
    chip: {count: 2, scatter: 14, rise: [60, 120], gravity: 700, life: 0.3, tint: "#d8d2c0"}
ground_changed.cracking_crust: {extends: ground_changed.cracking_floor}
ground_changed.frayed_planks: {extends: struck.crate}
ground_changed.breaking_planks: {extends: struck.crate}
ground_changed.lava_pit: {extends: ground_changed.burning_grass, shake: 2}
ground_changed.deep_sea: {extends: ground_changed.high_tide}
ground_changed.cracking_ice: {extends: ground_changed.cracking_floor, bursts: {chip: {tint: "#e6f8ff"}, puff: {tint: "#ffffff"}}}
ground_changed.sheer_drop:
  extends: ground_changed
  shake: 2
  bursts:
    shard: {count: 4, scatter: 18, life: [0.5, 0.9], size: 1.2, tint: "#c4a888", floor: true}
ground_changed.opening_trapdoor: {extends: appeared.gate_rising}
ground_changed.open_trapdoor: {extends: ground_changed, shake: 3}
ground_changed.ice_hole:
  shake: 2
  bursts:
    splash: {life: 0.35, size: 0.6}
    chip: {count: 4, scatter: 12, speed: [30, 110], rise: [120, 220], gravity: 800, life: 0.5, size: 1.6, tint: "#d4f2ff"}
ground_changed.rising_tide:
  bursts:
    bubble: {count: 2, scatter: 18, rise: 10, life: [0.5, 0.9], floor: true}
ground_changed.high_tide:
  bursts:
    ripple: {life: 0.7, tint: "#e9fffb", floor: true}
ground_changed.lit_fuse:
  bursts:
    spark: {count: 4, speed: [60, 160], height: 4, rise: 60, life: 0.25, size: 0.7, tint: "#ffc93c"}
ground_changed.burning_grass:
  bursts:
    flare: {life: 0.45, size: 0.6}
ground_changed.mown_grass:
  bursts:
    leaf: {count: 5, scatter: 14, speed: [40, 130], height: 16, rise: [60, 130], gravity: 320, life: 0.7, tint: "#e4d488"}

# Whoever goes down a drop is not blown apart as well.
died.sheer_drop:
  shake: 4
  bursts:
    leaf: {count: 6, clear: 26, speed: [30, 120], height: 44, rise: [20, 70], gravity: 150, life: [0.8, 1.2], tint: player}
died.open_trapdoor: {extends: died.sheer_drop}
died.deep_sea: {extends: died.sheer_drop}
died.high_tide: {extends: died.sheer_drop}
died.ice_hole: {extends: died.sheer_drop}
died.lava_pit: {extends: died.sheer_drop}

# The slam has its own star.
died.slam: {extends: died, bursts: {flash: null}}

# Trees. The crash is laid along the trunk, and thickest at the crown.
struck.cedar: {extends: struck.pine, bursts: {leaf: {tint: "#58b068"}}}
crumbled.cedar: {extends: struck.cedar, shake: 3}
ended.cedar: {extends: struck.cedar, shake: 3, bursts: {chip: {count: 9}}}
blasted.falling_tree: {}
blasted.falling_maple: {}
blasted.falling_cherry: {}
blasted.falling_cedar: {}
blasted.falling_persimmon: {}
blasted.falling_snow_pine: {}
blasted.falling_willow: {}
ended.falling_tree:
  shake: 12
  bursts:
    foot_dust: {look: puff, count: 6, ahead: 30, scatter: 22, speed: [240, 360], drag: 7, life: [0.4, 0.6], size: 0.9, tint: "#efe6d0", floor: true}
    dust: {look: puff, count: 10, ahead: 92, scatter: 24, speed: [380, 520], drag: 7, life: [0.45, 0.75], size: 1.2, tint: "#efe6d0", floor: true}
    splinter: {count: 8, ahead: 60, scatter: 44, speed: [80, 240], rise: [140, 280], gravity: 900, life: 0.6, tint: "#e4b470"}
    crown: {look: foliage, count: 7, ahead: 104, scatter: 26, speed: [200, 340], height: 8, life: [0.2, 0.35], tint: "#3f8a58"}
    leaf: {count: 30, ahead: 100, scatter: 38, speed: [80, 340], drag: 4, height: 10, rise: [50, 150], gravity: 200, life: [0.8, 1.4], size: 1.3, tint: "#6cb878"}
ended.falling_cedar: {extends: ended.falling_tree}
ended.falling_persimmon: {extends: ended.falling_tree}
ended.falling_willow: {extends: ended.falling_tree}
ended.falling_snow_pine: {extends: ended.falling_tree, bursts: {crown: {tint: "#eef2fa"}}}
ended.falling_maple: {extends: ended.falling_tree, bursts: {crown: {tint: "#b85a35"}, leaf: {tint: "#e8904c"}}}
ended.falling_cherry: {extends: ended.falling_tree, bursts: {crown: {tint: "#b890b4"}, leaf: {tint: "#f4c8dc"}}}

# Machinery. A blast's cue grows with its radius.
blasted.hammer_raised:
  shake: 12
  bursts:
    crack: {life: 1.2, size: 1.2, floor: true}
    shock: {life: 0.3, tint: "#fff0c0", floor: true}
    puff: {count: 10, scatter: 10, speed: [150, 230], life: [0.35, 0.6], size: 0.8, tint: "#efe6d0", floor: true}
    impact: {height: 4, life: 0.2, size: 0.8}
    chip: {count: 7, speed: [100, 240], rise: [120, 240], gravity: 900, life: 0.5, tint: "#c8c4d4"}
blasted.gate_rising:
  shake: 5
  bursts:
    spark: {count: 6, speed: [300, 600], height: 30, life: 0.22, size: 1.5, tint: "#fdf3d8"}
    puff: {count: 4, speed: [160, 260], life: 0.35, tint: "#efe6d0", floor: true}
blasted.geyser_rising:
  shake: 6
  bursts:
    shock: {life: 0.35, tint: "#e9fffb", floor: true}
    spout: {life: 0.7, size: 0.7}
    puff: {count: 8, speed: [130, 200], rise: [10, 50], life: [0.4, 0.8], size: 0.8, tint: "#ffffff"}
    drop: {count: 14, speed: [40, 110], drag: 1.5, height: 110, rise: [20, 160], gravity: 700, life: [0.6, 0.8], size: 1.3, tint: "#c8f8f4"}
blasted.peal:
  shake: 9
  bursts:
    shock: {life: 0.35, tint: "#ffc93c", floor: true}
    peal: {height: 40, life: 0.5, size: 0.9, tint: "#ffc93c"}
    near_peal: {look: peal, height: 40, life: 0.7, size: 0.6, tint: "#ffc93c"}
blasted.lightning_mark: {}
ended.lightning_mark:
  embers: {count: 400, reach: 120, tint: "#bcd4ff"}
  shake: 10
  bursts:
    crack: {life: 1.5, size: 1.4, floor: true}
    shock: {life: 0.3, size: 1.3, tint: "#bcd4ff", floor: true}
    lightning: {life: 0.3}
    flash: {life: 0.25, size: 2.6, tint: "#ffe23c", flashes: true}
    spark: {count: 12, speed: [220, 520], height: 6, life: [0.2, 0.35], tint: "#bcd4ff"}
appeared.cannonball:
  bursts:
    puff: {count: 4, scatter: 8, speed: [20, 60], height: 22, rise: [20, 50], life: [0.6, 1], size: 0.8, tint: "#e9e2f2"}
    spark: {count: 5, speed: [40, 120], height: 22, rise: 50, life: [0.3, 0.5], size: 0.6, tint: "#ffc93c"}
ended.cannonball: {extends: crumbled}
# So that a player sees what the gong has woken.
appeared.gate_rising:
  bursts:
    peal: {life: 0.4, size: 0.8, tint: "#ffc93c"}
appeared.hammer_raised: {extends: appeared.gate_rising, bursts: {peal: {height: 60, size: 1.4}}}
appeared.shoji: {extends: appeared.gate_rising, bursts: {peal: {height: 24}}}
appeared.shoji_slid: {extends: appeared.shoji}
ended.peal: {}
ended.gate: {}
ended.gate_rising: {}
ended.hammer_raised: {}
ended.geyser_rising: {}
ended.vented_steam: {}

# Props
struck.gong:
  bursts:
    glint: {height: 36, life: 0.25}
struck.temple_bell: {extends: struck.gong, bursts: {peal: {height: 46, life: 0.4, size: 1.4, tint: "#ffc93c"}}}
struck.cannon: {extends: struck.gong}
struck.log_pile: {extends: struck.crate}
struck.striker: {extends: struck.crate}
struck.snowball: {extends: struck, bursts: {chip: {look: puff, size: 0.5, tint: "#ffffff"}}}
struck.shoji:
  bursts:
    chip: {count: 6, scatter: 14, speed: [50, 170], height: [16, 44], rise: [10, 60], gravity: 130, life: [0.6, 1], size: 1.6, tint: "#fff4dc"}
crumbled.shoji: {extends: struck.shoji}
ended.shoji:
  extends: struck.shoji
  shake: 3
  bursts:
    chip: {count: 14}
    splinter: {count: 6, speed: [80, 220], height: 26, rise: [60, 160], gravity: 700, life: 0.6, tint: "#c98a4e"}
struck.tea_table: {extends: struck.crate}
ended.tea_table: {extends: crumbled, bursts: {chip: {size: 1.4, tint: "#e0452f"}}}
struck.bonsai: {extends: struck.pine, bursts: {leaf: {scatter: 16, height: [24, 40]}}}
ended.bonsai: {extends: crumbled, bursts: {chip: {size: 1.4, tint: "#3f6fb0"}}}
ended.floor_lamp: {extends: ended.shoji}
struck.tub: {extends: struck.crate}
ended.tub:
  extends: crumbled.crate
  bursts:
    ripple: {life: 0.6, size: 2.3, tint: "#c8f8f4", floor: true}
    splash: {life: 0.4, size: 1.2}
    drop: {count: 14, speed: [80, 220], drag: 2, rise: [120, 260], gravity: 900, life: 0.55, size: 1.6, tint: "#c8f8f4"}
