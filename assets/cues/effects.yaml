# What the effects of moves, powerups and statuses look like.

arced:
  along: true
  bursts:
    bolt: {angle: 0, height: 16, life: 0.25}
teleported:
  bursts:
    beacon: {life: 0.5, size: 0.7, tint: "#c9a0ff", floor: true}
    beam: {life: 0.4, tint: "#c9a0ff", floor: true}
    flash: {count: 5, clear: 26, scatter: 6, height: [0, 50], rise: [90, 190], size: 0.4, life: [0.3, 0.55], tint: player}
team_changed:
  bursts:
    whirl: {height: 18, life: 0.45, size: 1.2, tint: player}
    puff: {count: 8, speed: [70, 130], height: [5, 45], life: [0.35, 0.55], size: 0.8, tint: "#e9e2f2"}
scored:
  bursts:
    ripple: {life: 0.45, size: 1.5, tint: player, floor: true}
    flash: {count: 7, speed: [60, 150], height: 44, rise: [110, 200], gravity: 520, size: 0.5, life: [0.5, 0.7], tint: "#f4c542"}
patched:
  bursts:
    ripple: {life: 0.6, size: 1.4, tint: "#f4c542", floor: true}
    boost: {count: 5, scatter: 26, height: [0, 30], rise: [60, 95], life: [0.55, 0.8], tint: "#f4c542"}
charge_began:
  bursts:
    beacon: {life: 0.5, size: 0.6, tint: "#fdf3d8", floor: true}
fully_charged:
  shake: 2
  bursts:
    shock: {height: 24, life: 0.4, size: 1.8, tint: "#f4c542"}
    flash: {height: 26, life: 0.25, size: 2, tint: "#f4c542", flashes: true}
    spark: {count: 12, speed: [260, 420], height: 26, life: [0.25, 0.4], tint: "#f4c542"}
triggered:
  bursts:
    ripple: {life: 0.35, tint: player, floor: true}
