# What each event looks like. A cue is named by the event's kind, or more exactly by
# kind.topic or kind.look. A burst is named by its SVG in assets/effects.

spawned:
  bursts:
    beacon: {life: 1.1, tint: player, floor: true}
    puff: {count: 9, speed: [80, 150], life: [0.35, 0.6], height: [5, 40], rise: 20, tint: "#e9e2f2"}
class_changed:
  bursts:
    puff: {count: 9, speed: [60, 120], life: [0.3, 0.5], height: [5, 45], tint: player}
stepped:
  bursts:
    puff: {speed: 25, angle: [150, 210], rise: 14, size: 0.4, life: 0.35, tint: "#a9a591", floor: true}
stepped.water:
  bursts:
    ripple: {life: 0.7, size: 0.7, tint: "#cfe8ef", floor: true}
    drop: {count: 2, speed: [30, 70], rise: [80, 130], gravity: 700, life: 0.3, tint: "#cfe8ef"}
dashed:
  bursts:
    puff: {count: 5, speed: [50, 170], angle: [140, 220], rise: 22, size: 0.7, tint: "#d8d2c0"}
swung:
  bursts:
    slash: {angle: 0, height: 16, life: 0.2, tint: player}
swung.thrust:
  bursts:
    thrust: {angle: 0, height: 18, life: 0.2, tint: player}
clashed:
  embers: {count: 160, reach: 80, tint: "#f4c542"}
  shake: 4
  bursts:
    flash: {height: 24, life: 0.22, size: 1.5, tint: "#f4c542", flashes: true}
    spark: {count: 12, speed: [200, 520], height: 24, life: [0.2, 0.35], drag: 7, tint: "#f4c542"}
blocked:
  bursts:
    spark: {count: 5, speed: [150, 300], angle: [-70, 70], ahead: 24, height: 20, life: 0.2, tint: "#bdd6f0"}
parried:
  embers: {count: 120, reach: 70, tint: "#7fdcf5"}
  word: Parry!
  shake: 3
  bursts:
    flash: {ahead: 24, height: 22, life: 0.25, size: 1.4, tint: "#7fdcf5", flashes: true}
    spark: {count: 9, speed: [220, 480], angle: [-80, 80], ahead: 24, height: 22, life: 0.28, tint: "#7fdcf5"}
hurt:
  embers: {count: 30, reach: 45}
  shake: 1.5
  bursts:
    flash: {height: 26, life: 0.15, size: 0.9, tint: player, flashes: true}
    spark: {count: 6, speed: [180, 420], angle: [-45, 45], height: 26, life: [0.15, 0.3], tint: player}
died:
  embers: {count: 600, reach: 220}
  shake: 8
  bursts:
    ripple: {life: 0.45, size: 2.4, tint: player, floor: true}
    flash: {height: 26, life: 0.18, size: 3.6, floor: true, tint: player, flashes: true}
    spark: {count: 14, clear: 46, speed: [300, 700], height: 26, life: [0.25, 0.45], size: 1.4, tint: player}
    leaf: {count: 12, clear: 32, speed: [60, 260], height: 30, rise: [40, 120], gravity: 200, life: [0.8, 1.3], tint: player}
# A player has asked where their fighter is.
found:
  bursts:
    beacon: {life: 0.8, size: 1.1, tint: player, floor: true}
    shock: {life: 0.5, size: 1.3, tint: player}
taunted:
  bursts:
    note: {count: 3, speed: [110, 150], height: 50, rise: [30, 60], life: 0.8, tint: player}
eliminated:
  word: Out!
afflicted.frozen:
  bursts:
    chip: {count: 8, speed: [60, 180], height: 24, rise: [40, 140], gravity: 600, life: 0.5, tint: "#bfeaff"}
powerup_taken:
  bursts:
    ripple: {life: 0.4, tint: "#f4c542", floor: true}
    flash: {count: 6, scatter: 22, height: [10, 40], rise: 70, size: 0.4, life: [0.3, 0.5], tint: "#f4c542"}
stepped.paddy: {extends: stepped.water}
stepped.hidden:
  bursts:
    footprint: {angle: 0, life: 1.1, tint: player, floor: true}
lurked:
  bursts:
    ripple: {life: 1, size: 0.5, tint: "#7d78a8", floor: true}
swung.whirl:
  shake: 6
  bursts:
    whirl: {height: 14, life: 0.3, tint: player}
swung.palm:
  bursts:
    palm: {angle: 0, height: 18, life: 0.25}
special_used:
  bursts:
    ripple: {life: 0.45, size: 1.6, tint: "#7fdcf5", floor: true}
    flash: {count: 8, scatter: 28, height: [0, 30], rise: [70, 130], size: 0.45, life: [0.3, 0.55], tint: "#7fdcf5"}
special_used.sohei:
  extends: special_used
  bursts:
    shock: {life: 0.6, size: 3.6, tint: "#7fd66a", floor: true}
special_used.ashigaru:
  extends: special_used
  bursts:
    shock: {life: 0.5, size: 4.1, tint: "#7fdcf5", floor: true}
combo_landed:
  word: Critical!
  shake: 5
  bursts:
    flash: {height: 26, life: 0.25, size: 2, tint: "#f4c542", flashes: true}
combo_landed.ninja: {extends: combo_landed, word: Stagger!}
ambushed:
  word: Ambush!
  shake: 9
  embers: {count: 260, reach: 130, tint: "#b48cff"}
  bursts:
    slash: {height: 24, life: 0.3, size: 1.7, tint: "#f2ecff"}
    shock: {height: 20, life: 0.35, size: 1.8, tint: "#b48cff"}
    puff: {count: 10, speed: [90, 220], height: [4, 40], rise: 25, life: [0.3, 0.55], tint: "#4a3d78"}
forfeited:
  word: Too few kills!
  bursts:
    shock: {life: 0.5, size: 1.4, tint: player, floor: true}
clanged:
  word: Clang!
  bursts:
    shock: {height: 26, life: 0.3, tint: "#e8f1f7"}
    spark: {count: 8, speed: [200, 400], height: 26, life: 0.25, tint: "#a9b8d0"}
healed:
  bursts:
    cross: {count: 6, scatter: 22, height: [10, 45], rise: [30, 60], life: [0.5, 0.9], tint: "#7fd66a"}
inspired:
  bursts:
    flash: {count: 6, scatter: 22, height: [10, 45], rise: [40, 80], size: 0.4, life: 0.6, tint: "#7fdcf5"}
life_won: {extends: healed, word: Extra life!}
revived: {extends: healed, word: Revived!}
quenched:
  bursts:
    puff: {count: 9, scatter: 14, speed: [10, 40], height: [5, 30], rise: [40, 90], life: [0.5, 0.9], tint: "#f2f6ff"}
slipped: {extends: stepped.water}
hid: {extends: lurked}
given_away:
  word: Spotted!
  bursts:
    shock: {life: 0.5, size: 1.4, tint: player, floor: true}
shadow_stepped:
  bursts:
    puff: {count: 8, speed: [40, 110], height: [4, 40], rise: 25, life: [0.3, 0.55], tint: "#4a3d78"}
caught: {extends: powerup_taken, word: Catch!}
shrine_moved:
  bursts:
    beacon: {life: 1.1, size: 1.5, tint: "#f4c542", floor: true}
lantern_taken: {extends: powerup_taken}
lantern_dropped: {extends: powerup_taken, word: Dropped!}
