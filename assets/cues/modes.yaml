# What happens in the versus modes.

# Sumo
rung_out:
  bursts:
    ripple: &own_ripple {life: 0.5, size: 1.8, tint: player, floor: true}
    leaf: &confetti
      {count: 16, speed: [60, 220], height: 50, rise: [120, 260], gravity: 380, life: [0.8, 1.3], tint: player}
    gold_leaf: &gold_confetti
      {look: leaf, count: 10, speed: [60, 220], height: 50, rise: [120, 260], gravity: 380, life: [0.8, 1.3], tint: "#ffd23c"}
thrown_out: {extends: rung_out, shake: 6, bursts: {gold_leaf: {count: 26}}}

# Kemari
ball_struck:
  shake: 2
  bursts:
    impact: {height: 16, life: 0.14, size: 0.55}
    spark: {count: 6, speed: [260, 480], angle: [-25, 25], height: 16, life: 0.22, tint: player}
ball_ignited:
  extends: ball_struck
  shake: 5
  embers: {count: 200, reach: 90, tint: "#ff9a3c"}
  bursts:
    shock: {height: 16, life: 0.3, size: 1.3, tint: "#ff9a3c"}
    fireball: {count: 5, speed: [80, 240], angle: [130, 230], height: 16, life: [0.2, 0.4], size: 0.5}
ball_bounced:
  bursts:
    puff: {count: 3, speed: [40, 110], height: 12, life: 0.3, size: 0.5, tint: "#fdf3d8"}
goal_scored:
  shake: 10
  embers: {count: 700, reach: 240}
  bursts:
    shock: {life: 0.55, size: 4, tint: player, floor: true}
    leaf: {count: 40, speed: [150, 700], height: 30, rise: [100, 320], gravity: 300, life: [0.9, 1.5], size: 1.4, tint: player}
    gold_leaf: {look: leaf, count: 24, speed: [150, 700], height: 30, rise: [100, 320], gravity: 300, life: [0.9, 1.5], size: 1.4, tint: "#ffd23c"}
kicked_off:
  bursts:
    beacon: {life: 0.7, size: 0.8, tint: "#fdf3d8", floor: true}
    puff: {count: 6, speed: [60, 120], height: 14, life: 0.4, size: 0.7, tint: "#fdf3d8"}

# Hot Keg
keg_passed:
  shake: 3
  bursts:
    shock: {life: 0.35, size: 1.4, tint: "#ff5a2c", floor: true}
    spark: {count: 10, speed: [150, 340], height: 110, life: [0.2, 0.4], tint: "#ffd23c"}
keg_lit:
  extends: keg_passed
  bursts:
    beacon: {life: 0.9, size: 1.2, tint: "#ff5a2c", floor: true}
keg_refused:
  word: Refused!
  bursts:
    spark: {count: 8, speed: [200, 380], angle: [-50, 50], height: 26, life: 0.25, tint: "#fdf3d8"}
keg_sputtered:
  bursts:
    shock: {life: 0.4, size: 2.4, tint: "#ff2c1c", floor: true}
    spark: {count: 8, speed: [150, 300], height: 130, life: [0.2, 0.35], tint: "#ffd23c"}

# Festival
taiko_rolled:
  bursts:
    peal: {height: 56, life: 0.6, size: 2.4, tint: "#f0483e"}
taiko_struck:
  shake: 7
  bursts:
    ripple: {life: 0.7, size: 9, tint: "#ffd23c", floor: true}
    peal: {height: 56, life: 0.5, size: 4, tint: "#fff0a8"}
ring_scored:
  bursts:
    beacon: {life: 1.1, size: 1.1, tint: player, floor: true}
    leaf: {count: 22, scatter: 60, speed: [20, 90], rise: [160, 300], gravity: 340, life: [0.9, 1.3], size: 1.3, tint: player}
unmasked:
  shake: 4
  bursts:
    beacon: {life: 0.9, size: 1.1, tint: player, floor: true}
    puff: {count: 8, speed: [70, 150], height: [5, 50], life: [0.35, 0.55], size: 0.9, tint: "#e9e2f2"}
dancer_fell:
  bursts:
    foul: {height: 30, life: 0.9, size: 0.7}
    leaf: {count: 8, speed: [60, 180], height: 40, rise: [40, 120], gravity: 200, life: [0.7, 1.1], tint: "#ffd0e4"}
assassinated:
  word: Found!
  bursts:
    long_cut: {angle: -30, height: 26, life: 0.35, size: 0.5, tint: player}

# Vendetta
avenged: {extends: rung_out}

# Iai
bout_began:
  bursts:
    ripple: {life: 0.8, size: 4, tint: "#fdf3d8", floor: true}
bell_rang:
  shake: 5
  bursts:
    shock: {height: 46, life: 0.4, size: 6, tint: "#ffd23c"}
    peal: {height: 46, life: 0.6, size: 4, tint: "#ffffff"}
false_signal:
  bursts:
    puff: {count: 3, speed: [30, 70], height: 6, life: 0.4, size: 0.6, tint: "#dce4f8"}
drew_early:
  bursts:
    foul: {height: 30, life: 1}
drew_first:
  bursts:
    ripple: *own_ripple
    gold_leaf: *gold_confetti
draw_cut:
  shake: 9
  bursts:
    long_cut: {angle: 0, height: 26, life: 0.7, tint: player}

# Oni
mask_taken:
  shake: 10
  embers: {count: 500, reach: 200}
  bursts:
    quake: {life: 0.6, size: 2.4, floor: true}
    shock: {life: 0.5, size: 3.4, tint: player, floor: true}
    puff: {count: 14, speed: [120, 260], height: [5, 110], life: [0.4, 0.7], size: 1.3, tint: "#7c50c0"}
devoured:
  bursts:
    ripple: {life: 0.6, size: 3, tint: player, floor: true}
    gold_leaf: *gold_confetti

# Scroll Heist
scroll_taken:
  bursts:
    beacon: {life: 0.7, size: 0.9, tint: player, floor: true}
    glint: {count: 5, scatter: 26, height: [80, 120], life: [0.3, 0.5], size: 0.7}
scroll_thrown:
  bursts:
    spark: {count: 5, speed: [200, 380], angle: [-20, 20], height: 30, life: 0.2, tint: "#fdf3d8"}
scroll_dropped:
  word: Dropped!
  bursts:
    ripple: *own_ripple
scroll_returned:
  word: Saved!
  bursts:
    beam: {life: 0.45, tint: player}
    ripple: *own_ripple
scroll_stolen: {extends: goal_scored, shake: 6}

# Tax Day
coin_taken:
  bursts:
    glint: {height: 92, scatter: 10, life: 0.25, size: 0.6}
coins_spilled:
  bursts:
    coin: {count: 5, speed: [80, 220], height: 90, rise: [60, 160], gravity: 700, life: 0.45, size: 1.2}
coin_paid:
  bursts:
    coin: {count: 2, speed: [20, 70], height: 70, rise: [220, 300], gravity: 700, life: 0.6, size: 1.6}
    ripple: {life: 0.3, size: 1.3, tint: "#ffd23c", floor: true}

# Ink War
inked:
  bursts:
    drop: {count: 4, speed: [60, 190], height: 8, rise: [70, 170], gravity: 700, life: 0.4, size: 1.8, tint: player}
ink_splashed:
  bursts:
    splat: {life: 0.6, size: 2.2, tint: player, floor: true}
    drop: {count: 24, speed: [150, 560], height: 20, rise: [100, 280], gravity: 700, life: 0.7, size: 2.6, tint: player}

# Daruma
statue_chanted:
  bursts:
    note: {speed: 190, angle: [-25, 25], clear: 50, height: 120, rise: 40, life: 0.8, size: 1.7, tint: "#35c46a"}
statue_turned:
  shake: 4
  bursts:
    peal: {height: 80, life: 0.5, size: 4, tint: "#ff2c1c"}
statue_looked_away:
  bursts:
    ripple: {life: 0.5, size: 4, tint: "#35c46a", floor: true}
seen_moving:
  bursts:
    foul: {height: 26, life: 1}
statue_touched: {extends: goal_scored, shake: 5}

# Courier
gate_passed:
  bursts:
    ripple: *own_ripple
    leaf: {count: 6, speed: [40, 140], height: 60, rise: [60, 160], gravity: 380, life: [0.5, 0.8], tint: player}
last_lap_began:
  bursts:
    leaf: *confetti
    gold_leaf: *gold_confetti
