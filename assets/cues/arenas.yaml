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
    shock: {life: 0.35, size: 0.9, tint: player, floor: true}

# No event brings these two. Each is looked up by the look of the ground.
plunged:
  bursts:
    streak: {count: 4, scatter: 20, height: [30, 60], rise: -50, life: [0.35, 0.55], tint: "#ffffff"}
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

slammed:
  embers: {count: 120, reach: 70, tint: "#ffc93c"}
  shake: 9
  bursts:
    crack: {life: 1.2, floor: true}
    left_dust: {look: puff, count: 4, angle: [-115, -85], speed: [120, 300], height: [4, 26], life: [0.35, 0.55], tint: "#efe6d0"}
    right_dust: {look: puff, count: 4, angle: [85, 115], speed: [120, 300], height: [4, 26], life: [0.35, 0.55], tint: "#efe6d0"}
    chip: {count: 7, angle: [110, 250], speed: [120, 320], height: 26, rise: [80, 220], gravity: 800, life: 0.6, size: 1.3, tint: "#c8c4d4"}
    impact: {ahead: 10, height: 26, life: 0.24}

switched:
  shake: 3
  bursts:
    ripple: {life: 0.9, size: 6, tint: "#ffc93c", floor: true}
    peal: {height: 31, life: 0.45, size: 1.4, tint: "#ffc93c"}
    far_peal: {look: peal, height: 31, life: 0.8, size: 2.6, tint: "#ffc93c"}

# Dozens of tiles can change at once, so each gets little.
ground_changed:
  bursts:
    puff: {count: 2, scatter: 14, rise: 24, size: 0.5, life: 0.4, tint: "#efe6d0", floor: true}
