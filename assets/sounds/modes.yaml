# What happens in the versus modes. A signal that decides play is a warning, and keeps its pitch.

# Sumo: the wooden clappers, and the crowd.
rung_out:
  volume: 0.8
  voices:
    - {wave: bell, pitch: 1480, length: 0.05, repeat: 2, every: 0.14}
    - &cheer {wave: noise, pitch: [560, 950, 880, 640], length: 1.1, attack: 0.2, decay: 1.4, volume: 0.45}
thrown_out:
  volume: 0.9
  voices:
    - {wave: sine, pitch: [120, 55], length: 0.3}
    - {wave: bell, pitch: 1480, length: 0.05, repeat: 3, every: 0.12, climb: 1.12}
    - *cheer

# Kemari
ball_struck: {volume: 0.75, voices: [{wave: sine, pitch: [420, 170], length: 0.13}, {wave: noise, pitch: 1700, length: 0.025, volume: 0.6}]}
ball_ignited: {warning: true, volume: 0.9, voices: [{wave: sine, pitch: [560, 150], length: 0.16}, {wave: noise, pitch: [500, 2600, 900], length: 0.45, attack: 0.03, decay: 1.5}]}
ball_bounced: {volume: 0.45, vary: 0.12, voices: [{wave: sine, pitch: [260, 150], length: 0.09}]}
goal_scored:
  warning: true
  volume: 1
  vary: 0
  voices:
    - &boom {wave: sine, pitch: [170, 70, 60], length: 0.45}
    - {wave: flute, pitch: 587, length: 0.2, decay: 0.4, repeat: 3, every: 0.13, climb: 1.26, volume: 0.6}
    - {wave: flute, pitch: 1175, length: 0.6, start: 0.39, decay: 1, volume: 0.6}
    - *cheer
kicked_off: {warning: true, volume: 0.6, vary: 0, voices: [{wave: flute, pitch: [1568, 1760], length: 0.3, decay: 0.3, vibrato: 0.03}]}

# Hot Keg. Only its last two seconds beep.
keg_lit: {warning: true, volume: 0.8, vary: 0, voices: [{wave: noise, pitch: [400, 800], length: 0.1}, {wave: noise, pitch: [5200, 6400], length: 0.9, start: 0.08, attack: 0.05, decay: 0.8, volume: 0.6}]}
keg_passed: {volume: 0.8, voices: [{wave: sine, pitch: [190, 520], length: 0.12, decay: 1}, {wave: pluck, pitch: 196, length: 0.1}, {wave: noise, pitch: 5600, length: 0.35, start: 0.06, volume: 0.35}]}
keg_refused: {volume: 0.7, voices: [{wave: reed, pitch: [233, 220], length: 0.09, decay: 0.6, repeat: 2, every: 0.12, climb: 0.8}]}
keg_sputtered: {warning: true, volume: 0.9, vary: 0, voices: [{wave: reed, pitch: 1397, length: 0.07, decay: 0.3, repeat: 2, every: 0.11}, {wave: noise, pitch: 6000, length: 0.3, volume: 0.2}]}

# Festival. The roll is high and swells, and the beat is one deep stroke.
taiko_rolled:
  warning: true
  volume: 0.8
  vary: 0
  voices:
    - {wave: bell, pitch: 880, length: 0.05, repeat: 3, every: 0.17, volume: 0.5}
    - {wave: bell, pitch: 932, length: 0.05, start: 0.51, repeat: 3, every: 0.11, volume: 0.75}
    - {wave: bell, pitch: 988, length: 0.05, start: 0.84, repeat: 4, every: 0.07, climb: 1.04}
taiko_struck: {warning: true, volume: 1, vary: 0, voices: [{wave: sine, pitch: [210, 95, 82, 78], length: 0.9}, {wave: reed, pitch: [160, 110], length: 0.3, volume: 0.5}, {wave: noise, pitch: [900, 250], length: 0.1, volume: 0.7}]}
ring_scored: {volume: 0.6, vary: 0, voices: [{wave: bell, pitch: 1319, length: 0.35, start: 0.2, repeat: 3, every: 0.07, climb: 1.225}]}
unmasked: {warning: true, volume: 0.8, vary: 0, voices: [{wave: reed, pitch: [392, 370], length: 0.22, decay: 0.6, repeat: 3, every: 0.2, climb: 0.84}]}
dancer_fell: {volume: 0.6, vary: 0.12, voices: [{wave: flute, pitch: [900, 1250, 520], length: 0.35, decay: 1}]}
assassinated: {volume: 0.8, vary: 0, voices: [{wave: noise, pitch: [7000, 2500], length: 0.12}, {wave: pluck, pitch: 294, length: 0.5, start: 0.1, repeat: 2, every: 0.1, climb: 1.5}]}

# Vendetta
avenged: {volume: 0.85, vary: 0, voices: [*boom, {wave: pluck, pitch: 220, length: 0.6, repeat: 3, every: 0.09, climb: 1.414}]}

# Iai. The false signals start as sharply as the bell, but only the bell rings on.
bout_began: {volume: 0.5, vary: 0, voices: [{wave: flute, pitch: [294, 330], length: 0.7, attack: 0.25, decay: 1}]}
bell_rang: {warning: true, volume: 1, vary: 0, voices: [{wave: bell, pitch: 1760, length: 1.5, decay: 2}, {wave: sine, pitch: 880, length: 1.6, decay: 2, volume: 0.7}]}
false_signal: {warning: true, volume: 0.7, voices: [{wave: noise, pitch: [5500, 8000], length: 0.12, repeat: 3, every: 0.1, climb: 0.85}]}
false_signal.iai_crow: {extends: false_signal, voices: [{wave: reed, pitch: [340, 400, 300], length: 0.2, decay: 0.8, repeat: 2, every: 0.26}, {wave: noise, pitch: 520, length: 0.2, decay: 1, repeat: 2, every: 0.26, volume: 0.8}]}
false_signal.iai_frog: {extends: false_signal, voices: [{wave: reed, pitch: [240, 190], length: 0.02, repeat: 6, every: 0.027}, {wave: reed, pitch: [280, 210], length: 0.02, start: 0.24, repeat: 6, every: 0.027}]}
drew_early: &buzzer {volume: 0.8, vary: 0, voices: [{wave: reed, pitch: 139, length: 0.35, decay: 0.4}, {wave: reed, pitch: 147, length: 0.35, decay: 0.4}]}
drew_first: {volume: 0.6, vary: 0, voices: [{wave: flute, pitch: [880, 1175, 1175], length: 0.5, start: 0.25, decay: 1}]}
draw_cut: {volume: 0.9, voices: [{wave: noise, pitch: [9000, 2200], length: 0.16}, {wave: bell, pitch: 2637, length: 0.4, volume: 0.4}, {wave: sine, pitch: [150, 55], length: 0.25}]}

# Oni
mask_taken: {warning: true, volume: 1, vary: 0, voices: [*boom, {wave: reed, pitch: [73, 131, 123, 82], length: 1.1, attack: 0.1, decay: 1, vibrato: 0.08}, {wave: noise, pitch: [300, 700, 250], length: 1, attack: 0.15, decay: 1, volume: 0.6}]}
devoured: {volume: 0.8, voices: [{wave: reed, pitch: [165, 123], length: 0.14, start: 0.15, decay: 1, repeat: 3, every: 0.17, climb: 0.92}]}

# Scroll Heist
scroll_taken: {warning: true, volume: 0.8, vary: 0, voices: [{wave: bell, pitch: 988, length: 0.14, repeat: 4, every: 0.1}]}
scroll_thrown: {volume: 0.55, voices: [{wave: noise, pitch: [1400, 2800], length: 0.07, attack: 0.02, repeat: 4, every: 0.07, climb: 0.9}]}
scroll_dropped: {volume: 0.65, voices: [{wave: pluck, pitch: 587, length: 0.09, repeat: 4, every: 0.07, climb: 0.8}]}
scroll_returned: {volume: 0.65, vary: 0, voices: [{wave: flute, pitch: 784, length: 0.2, decay: 0.8, repeat: 2, every: 0.14, climb: 0.667}]}
scroll_stolen: {warning: true, volume: 1, vary: 0, voices: [*boom, {wave: pluck, pitch: 392, length: 0.7, repeat: 6, every: 0.07, climb: 1.26, volume: 0.8}]}

# Tax Day
coin_taken: {volume: 0.35, vary: 0.1, voices: [{wave: bell, pitch: 2093, length: 0.1}]}
coins_spilled: {volume: 0.6, voices: [{wave: bell, pitch: 2794, length: 0.09, repeat: 6, every: 0.047, climb: 0.91}, {wave: noise, pitch: 6000, length: 0.2, volume: 0.3}]}
coin_paid: {volume: 0.5, vary: 0.02, voices: [{wave: bell, pitch: 1319, length: 0.14, repeat: 2, every: 0.05, climb: 1.5}, {wave: sine, pitch: [300, 200], length: 0.05, volume: 0.6}]}

# Ink War
inked: {volume: 0.3, vary: 0.25, gap: 0.11, voices: [{wave: sine, pitch: [300, 760], length: 0.06, decay: 1}, {wave: noise, pitch: [1800, 700], length: 0.08, volume: 0.6}]}
ink_splashed: {volume: 0.8, voices: [{wave: noise, pitch: [2200, 300], length: 0.4}, {wave: sine, pitch: [240, 620], length: 0.06, start: 0.08, repeat: 5, every: 0.06, climb: 1.12, volume: 0.5}]}

# Daruma. The chant is soft and even, the turn is a shrill whistle, and two rising notes mean go.
statue_chanted: {warning: true, volume: 0.6, vary: 0, voices: [{wave: reed, pitch: [208, 220, 220], length: 0.15, attack: 0.015, decay: 0.8}, {wave: sine, pitch: [620, 560], length: 0.05, volume: 0.6}]}
statue_turned: {warning: true, volume: 1, vary: 0, voices: [{wave: flute, pitch: [1760, 2093, 2093], length: 0.45, decay: 0.2, vibrato: 0.04}, {wave: sine, pitch: [170, 70], length: 0.3, start: 0.5}]}
statue_looked_away: {warning: true, volume: 0.75, vary: 0, voices: [{wave: pluck, pitch: 784, length: 0.2, repeat: 2, every: 0.08, climb: 1.5}]}
seen_moving: *buzzer
statue_touched: {extends: scroll_stolen, voices: [*boom, {wave: bell, pitch: 659, length: 0.6, repeat: 4, every: 0.09, climb: 1.26, volume: 0.7}]}

# Courier
gate_passed: {volume: 0.4, vary: 0.03, gap: 0.08, voices: [{wave: pluck, pitch: 784, length: 0.18, repeat: 2, every: 0.05, climb: 1.335}]}
last_lap_began: {warning: true, volume: 0.9, vary: 0, voices: [{wave: bell, pitch: 1175, length: 0.3, repeat: 6, every: 0.12}]}
