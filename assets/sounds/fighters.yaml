# A sound is named like a cue: by its event's kind, or by kind.topic or kind.look.
# Pitches are hertz and times are seconds. docs/making/sound.md describes every key.

spawned: {volume: 0.4, voices: [{wave: noise, pitch: [400, 2400], length: 0.25, attack: 0.1}, {wave: pluck, pitch: 587, length: 0.3, start: 0.1, repeat: 2, climb: 1.5}]}
class_changed: {voices: [{wave: noise, pitch: [1800, 500], length: 0.15}, {wave: pluck, pitch: 784, length: 0.25}]}
dashed: {volume: 0.35, voices: [{wave: noise, pitch: [500, 1500, 700], length: 0.19, attack: 0.04, decay: 1.5}]}
swung: {volume: 0.45, voices: [{wave: noise, pitch: [3800, 1100], length: 0.14, attack: 0.025, decay: 2}]}
swung.thrust: {volume: 0.45, voices: [{wave: noise, pitch: [1200, 3400], length: 0.1, attack: 0.03, decay: 1}]}
swung.whirl: {volume: 0.9, voices: [{wave: noise, pitch: [600, 3000, 400], length: 0.4, attack: 0.05}, {wave: sine, pitch: [140, 50], length: 0.35}]}
swung.palm: {voices: [{wave: noise, pitch: [300, 900], length: 0.12}, {wave: sine, pitch: [220, 110], length: 0.15}]}
threw: {volume: 0.28, voices: [{wave: noise, pitch: [6500, 3500], length: 0.08, attack: 0.01}, {wave: sine, pitch: [2600, 1900], length: 0.09, volume: 0.2}]}
style_changed: {volume: 0.2, voices: [{wave: bell, pitch: 1900, length: 0.04, repeat: 2, every: 0.04, climb: 1.2}]}
guarded: {volume: 0.22, voices: [{wave: noise, pitch: [2500, 5500], length: 0.07}, {wave: bell, pitch: 620, length: 0.07, volume: 0.4}]}
blocked: {voices: [{wave: bell, pitch: 480, length: 0.14}, {wave: noise, pitch: 1400, length: 0.05}]}
parried: {volume: 0.9, voices: [{wave: bell, pitch: 1570, length: 0.6}, {wave: bell, pitch: 2350, length: 0.45, start: 0.03, volume: 0.6}, {wave: noise, pitch: 6000, length: 0.04}]}
clashed: {volume: 0.85, voices: [{wave: bell, pitch: 1130, length: 0.35}, {wave: bell, pitch: 1260, length: 0.3}, {wave: noise, pitch: [5000, 2500], length: 0.09}]}
clanged: {volume: 0.85, voices: [{wave: bell, pitch: 330, length: 0.6}, {wave: bell, pitch: 349, length: 0.5}, {wave: noise, pitch: 2500, length: 0.04}]}
hurt: {volume: 0.85, vary: 0.1, voices: [{wave: sine, pitch: [230, 70], length: 0.16}, {wave: noise, pitch: [2400, 500], length: 0.11}]}
hurt.star: {volume: 0.55, vary: 0.1, voices: [{wave: sine, pitch: [420, 160], length: 0.07}, {wave: noise, pitch: 2600, length: 0.04}]}
hurt.quick_star: {extends: hurt.star, volume: 0.45}
hurt.slow_star: {extends: hurt.star, volume: 0.5}
combo_landed: {volume: 1, voices: [{wave: sine, pitch: [160, 45], length: 0.3}, {wave: bell, pitch: 880, length: 0.3, volume: 0.5}, {wave: noise, pitch: [6000, 900], length: 0.2}]}
ambushed: {volume: 1, voices: [{wave: noise, pitch: [8000, 1200], length: 0.16, attack: 0.005}, {wave: sine, pitch: [120, 38], length: 0.45, start: 0.04}, {wave: flute, pitch: [1568, 1480], length: 0.4, start: 0.06, volume: 0.45}]}
forfeited: {volume: 0.6, vary: 0, voices: [{wave: pluck, pitch: 392, length: 0.3, repeat: 3, every: 0.12, climb: 0.8}]}
died: {volume: 1, voices: [{wave: sine, pitch: [150, 55, 42], length: 0.55}, {wave: noise, pitch: [3200, 250], length: 0.35}, {wave: pluck, pitch: 440, length: 0.3, start: 0.08, repeat: 3, every: 0.09, climb: 0.75, volume: 0.5}]}
taunted: {volume: 0.5, vary: 0.12, voices: [{wave: reed, pitch: [640, 590], length: 0.11, repeat: 2, every: 0.14}, {wave: reed, pitch: [790, 470], length: 0.26, start: 0.3}, {wave: sine, pitch: [190, 90], length: 0.1, repeat: 3, every: 0.28, volume: 0.7}]}
eliminated: {volume: 0.8, vary: 0, voices: [{wave: bell, pitch: 147, length: 1.5, start: 0.15}]}
healed: {volume: 0.45, voices: [{wave: sine, pitch: 660, length: 0.25, attack: 0.02, repeat: 3, climb: 1.26}]}
inspired: {volume: 0.4, voices: [{wave: bell, pitch: 880, length: 0.25, repeat: 2, climb: 1.5}]}
life_won: {volume: 0.6, vary: 0, voices: [{wave: pluck, pitch: 587, length: 0.35, repeat: 4, every: 0.07, climb: 1.335}]}
revived: {volume: 0.9, vary: 0, voices: [{wave: pluck, pitch: 294, length: 0.7, repeat: 6, climb: 1.335}, {wave: flute, pitch: 1175, length: 0.7, start: 0.3, decay: 1, volume: 0.5}]}
afflicted: {}
afflicted.frozen: {voices: [{wave: bell, pitch: 3100, length: 0.12, repeat: 5, every: 0.035, climb: 0.88}, {wave: noise, pitch: 7000, length: 0.25, volume: 0.4}]}
afflicted.stunned: {volume: 0.35, voices: [{wave: sine, pitch: [1500, 1900], length: 0.08, repeat: 4, climb: 0.93}]}
afflicted.burning: {volume: 0.35, voices: [{wave: noise, pitch: [200, 900, 350], length: 0.4, attack: 0.06}, {wave: noise, pitch: 4200, length: 0.012, repeat: 5, every: 0.06, volume: 0.6}]}
afflicted.wet: {volume: 0.35, voices: [{wave: noise, pitch: [2600, 800], length: 0.22}, {wave: sine, pitch: [400, 900], length: 0.05, repeat: 3, every: 0.06, climb: 1.2, volume: 0.4}]}
afflicted.slow: {volume: 0.3, voices: [{wave: reed, pitch: [330, 165], length: 0.22}]}
quenched: {voices: [{wave: noise, pitch: [7500, 5000], length: 0.55, attack: 0.02, decay: 2}]}
slipped: {volume: 0.25, voices: [{wave: reed, pitch: [95, 130, 90], length: 0.16, attack: 0.03}]}
hid: {volume: 0.2, voices: [{wave: noise, pitch: [900, 200], length: 0.35, attack: 0.1}]}
given_away: {warning: true, voices: [{wave: reed, pitch: 988, length: 0.09, repeat: 2, climb: 1.335}]}
shadow_stepped: {volume: 0.5, voices: [{wave: noise, pitch: [200, 1800], length: 0.14, attack: 0.1, decay: 0.3}, {wave: sine, pitch: [600, 120], length: 0.16, start: 0.12}]}

special_used: {warning: true, volume: 0.8, voices: [{wave: reed, pitch: [147, 294], length: 0.45, attack: 0.2, decay: 0.6}]}
special_used.samurai: {extends: special_used, voices: [{wave: sine, pitch: [130, 65], length: 0.18, repeat: 3, every: 0.15}, {wave: noise, pitch: [500, 4500], length: 0.5, attack: 0.4, decay: 0.3, volume: 0.5}]}
special_used.sohei: {extends: special_used, voices: [{wave: bell, pitch: 523, length: 1.3}, {wave: bell, pitch: 527, length: 1.2}]}
special_used.ashigaru: {extends: special_used, voices: [{wave: reed, pitch: [196, 220, 220, 294, 294], length: 0.55, attack: 0.06, decay: 0.5}]}
special_used.ninja: {extends: special_used, voices: [{wave: flute, pitch: [1245, 1175, 830], length: 0.5, decay: 0.8}]}
special_used.tsukai_ban: {extends: special_used, voices: [{wave: pluck, pitch: 440, length: 0.15, repeat: 7, every: 0.045, climb: 1.16}]}
special_used.ronin: {extends: special_used, voices: [{wave: bell, pitch: 2400, length: 0.05}, {wave: noise, pitch: [3000, 8000], length: 0.45, start: 0.05, attack: 0.35, decay: 0.3, volume: 0.6}]}
special_used.ikko_ikki: {extends: special_used, voices: [{wave: noise, pitch: [350, 620, 500], length: 1.3, attack: 0.3, decay: 0.8}, {wave: sine, pitch: [120, 60], length: 0.08, repeat: 14, every: 0.1}]}
special_used.sapper: {extends: special_used, voices: [{wave: noise, pitch: 6500, length: 0.7, decay: 1, volume: 0.4}, {wave: bell, pitch: 110, length: 0.1, repeat: 6, every: 0.12}]}
special_used.villager: {extends: special_used, voices: [{wave: sine, pitch: [180, 720], length: 0.25, decay: 1}, {wave: noise, pitch: 4000, length: 0.3, start: 0.15, attack: 0.05, volume: 0.4}]}
