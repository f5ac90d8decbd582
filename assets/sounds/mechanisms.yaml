# The arenas' machinery. Most of it warns as it appears, strikes as it blasts, and ends in silence.

ended.cedar: {volume: 0.7, voices: [{wave: noise, pitch: [2400, 700], length: 0.12}, {wave: bell, pitch: 210, length: 0.08, repeat: 3, every: 0.04, climb: 0.85}]}
appeared.falling_tree: {warning: true, volume: 0.9, vary: 0, voices: [{wave: pluck, pitch: 170, length: 0.05, repeat: 20, every: 0.027, climb: 1.045}, {wave: reed, pitch: [190, 260, 420], length: 0.58, attack: 0.15, decay: 0.4, vibrato: 0.03, volume: 0.6}]}
appeared.falling_maple: {extends: appeared.falling_tree}
appeared.falling_cherry: {extends: appeared.falling_tree}
appeared.falling_cedar: {extends: appeared.falling_tree}
appeared.falling_persimmon: {extends: appeared.falling_tree}
appeared.falling_snow_pine: {extends: appeared.falling_tree}
appeared.falling_willow: {extends: appeared.falling_tree}
blasted.falling_tree: {volume: 1, voices: [{wave: sine, pitch: [120, 50, 38], length: 0.45}, {wave: noise, pitch: [1000, 170], length: 0.45}, {wave: noise, pitch: 3600, length: 0.6, attack: 0.03, volume: 0.35}, {wave: bell, pitch: 380, length: 0.05, start: 0.04, repeat: 4, every: 0.06, climb: 0.85, volume: 0.5}]}
blasted.falling_maple: {extends: blasted.falling_tree}
blasted.falling_cherry: {extends: blasted.falling_tree}
blasted.falling_cedar: {extends: blasted.falling_tree}
blasted.falling_persimmon: {extends: blasted.falling_tree}
blasted.falling_snow_pine: {extends: blasted.falling_tree}
blasted.falling_willow: {extends: blasted.falling_tree}
ended.falling_tree: {}
ended.falling_maple: {}
ended.falling_cherry: {}
ended.falling_cedar: {}
ended.falling_persimmon: {}
ended.falling_snow_pine: {}
ended.falling_willow: {}

appeared.rolling_log: {warning: true, volume: 1, vary: 0, voices: [{wave: bell, pitch: [380, 300], length: 0.12, repeat: 10, every: 0.095, climb: 0.98}, {wave: noise, pitch: 190, length: 1, attack: 0.1, decay: 0.8, volume: 0.7}]}
ended.rolling_log: {volume: 0.5, voices: [{wave: sine, pitch: [190, 95], length: 0.14}, {wave: bell, pitch: 240, length: 0.06, repeat: 2, every: 0.1, volume: 0.6}]}
struck.snowball: {volume: 0.4, voices: [{wave: noise, pitch: [900, 400], length: 0.1, attack: 0.01}]}
appeared.rolling_snowball: {warning: true, volume: 0.85, vary: 0, voices: [{wave: noise, pitch: [1200, 700], length: 0.13, attack: 0.04, decay: 1, repeat: 8, every: 0.115, climb: 0.97}, {wave: noise, pitch: 150, length: 1, attack: 0.1, decay: 0.8, volume: 0.8}]}
ended.rolling_snowball: {volume: 0.45, voices: [{wave: noise, pitch: [650, 170], length: 0.22, attack: 0.01}]}
appeared.swinging_striker: {warning: true, volume: 0.8, vary: 0, voices: [{wave: noise, pitch: [250, 950, 350], length: 0.48, attack: 0.2, decay: 0.8}, {wave: bell, pitch: 1700, length: 0.04, repeat: 3, every: 0.05, climb: 0.93, volume: 0.5}]}
ended.swinging_striker: {extends: ended.rolling_log}
struck.temple_bell: {volume: 0.45, vary: 0, voices: [{wave: bell, pitch: 262, length: 0.4}]}
appeared.peal: {warning: true, volume: 0.7, vary: 0, voices: [{wave: bell, pitch: 262, length: 0.55, attack: 0.45, decay: 0.1, vibrato: 0.01}, {wave: sine, pitch: [523, 784], length: 0.52, attack: 0.3, decay: 0.2, volume: 0.6}]}
blasted.peal: {volume: 1, vary: 0, voices: [{wave: bell, pitch: 131, length: 2.2, decay: 2}, {wave: bell, pitch: 262.9, length: 1.8, volume: 0.7}, {wave: noise, pitch: [900, 160], length: 0.25, volume: 0.8}]}
ended.peal: {}

struck.shoji: {volume: 0.55, vary: 0.12, voices: [{wave: noise, pitch: 2300, length: 0.022, repeat: 9, every: 0.016, climb: 1.09}, {wave: sine, pitch: [330, 200], length: 0.04, volume: 0.5}]}
crumbled.shoji: {volume: 0.4, voices: [{wave: noise, pitch: 3600, length: 0.02, start: 0.1, repeat: 7, every: 0.02, climb: 0.94}]}
ended.shoji: {volume: 0.65, voices: [{wave: noise, pitch: 1800, length: 0.026, repeat: 14, every: 0.019, climb: 1.07}, {wave: bell, pitch: 620, length: 0.04, start: 0.03, repeat: 4, every: 0.07, climb: 0.85, volume: 0.8}]}
appeared.shoji: {volume: 0.5, gap: 0.2, voices: [{wave: noise, pitch: [600, 1100], length: 0.2, attack: 0.06, decay: 0.5, volume: 0.6}, {wave: bell, pitch: 520, length: 0.06, start: 0.19}]}
appeared.shoji_slid: {volume: 0.35, gap: 0.2, voices: [{wave: noise, pitch: [1100, 550], length: 0.26, attack: 0.05, decay: 0.8}]}

switched: {warning: true, volume: 1, voices: [{wave: bell, pitch: 700, length: 0.06, repeat: 2, every: 0.09, climb: 0.7}]}
struck.gong: {volume: 0.4, voices: [{wave: bell, pitch: [440, 415], length: 0.18}]}
switched.gong: {warning: true, volume: 1, vary: 0, voices: [{wave: bell, pitch: [247, 228, 222, 220], length: 1.4}, {wave: bell, pitch: [372, 345, 337], length: 1.1, attack: 0.05, volume: 0.6}, {wave: noise, pitch: [1800, 3600], length: 1, attack: 0.12, volume: 0.35}]}

appeared.gate_rising: {warning: true, volume: 0.8, vary: 0, gap: 0.3, voices: [{wave: bell, pitch: 760, length: 0.05, repeat: 10, every: 0.048, climb: 1.06}, {wave: noise, pitch: [300, 700], length: 0.5, attack: 0.2, decay: 0.4, volume: 0.4}]}
blasted.gate_rising: {volume: 0.9, gap: 0.2, voices: [{wave: noise, pitch: [1500, 6000], length: 0.09, decay: 1}, {wave: bell, pitch: 415, length: 0.35, start: 0.04}, {wave: sine, pitch: [160, 60], length: 0.2, start: 0.04}]}
ended.gate_rising: {}
ended.gate: {volume: 0.4, gap: 0.3, voices: [{wave: bell, pitch: 900, length: 0.035, repeat: 6, every: 0.04, climb: 0.9}, {wave: sine, pitch: [150, 80], length: 0.12, start: 0.24}]}

appeared.hammer_raised: {warning: true, volume: 1, vary: 0, gap: 0.2, voices: [{wave: bell, pitch: 330, length: 0.09, repeat: 5, every: 0.105, climb: 1.16}, {wave: reed, pitch: [150, 300], length: 0.52, attack: 0.2, decay: 0.4, volume: 0.4}]}
blasted.hammer_raised: {volume: 1, voices: [{wave: sine, pitch: [170, 55, 40], length: 0.4}, {wave: bell, pitch: [240, 190], length: 0.16}, {wave: noise, pitch: [1600, 200], length: 0.22}]}
ended.hammer_raised: {}

struck.cannon: {volume: 0.4, voices: [{wave: bell, pitch: 370, length: 0.15}, {wave: noise, pitch: 2400, length: 0.03, volume: 0.6}]}
# The fuse, and half a second later the shot, as the ball's warning ends.
appeared.cannonball: {warning: true, volume: 1, vary: 0, voices: [{wave: noise, pitch: [3000, 7000], length: 0.5, attack: 0.03, decay: 0.2, volume: 0.6}, {wave: sine, pitch: [160, 50, 36], length: 0.55, start: 0.5}, {wave: noise, pitch: [1800, 260, 110], length: 0.7, start: 0.5}]}
ended.cannonball: {volume: 0.55, voices: [{wave: sine, pitch: [150, 60], length: 0.16}, {wave: noise, pitch: [1200, 300], length: 0.16}]}

appeared.geyser_rising: {warning: true, volume: 0.85, vary: 0, gap: 0.3, voices: [{wave: sine, pitch: [220, 420], length: 0.07, repeat: 11, every: 0.06, climb: 1.09}, {wave: noise, pitch: [140, 420], length: 0.7, attack: 0.4, decay: 0.3, volume: 0.8}]}
blasted.geyser_rising: {volume: 0.85, voices: [{wave: noise, pitch: [700, 3200, 4500], length: 0.8, attack: 0.02, decay: 1.8}, {wave: sine, pitch: [80, 190], length: 0.18, volume: 0.8}]}
ended.geyser_rising: {}
appeared.vented_steam: {volume: 0.2, vary: 0, gap: 0.5, voices: [{wave: noise, pitch: [5500, 3500], length: 0.9, attack: 0.08, decay: 1.5}]}
ended.vented_steam: {}

appeared.lightning_mark: {warning: true, volume: 0.7, vary: 0, gap: 0.2, voices: [{wave: reed, pitch: [330, 1320], length: 0.68, attack: 0.35, decay: 0.15, vibrato: 0.06, volume: 0.6}, {wave: noise, pitch: 3000, length: 0.014, repeat: 13, every: 0.051, climb: 1.06}]}
blasted.lightning_mark: {volume: 1, vary: 0, voices: [{wave: noise, pitch: [6000, 1200], length: 0.14, repeat: 3, every: 0.045, climb: 0.7}, {wave: noise, pitch: [500, 130, 80], length: 1.5, start: 0.04, attack: 0.04, decay: 2}, {wave: sine, pitch: [110, 40], length: 0.4, start: 0.04, volume: 0.7}]}
ended.lightning_mark: {}

touched.festival_float: {volume: 0.7, gap: 0.2, voices: [{wave: sine, pitch: [170, 75], length: 0.22}, {wave: bell, pitch: 1570, length: 0.12, repeat: 3, every: 0.06, climb: 1.12, volume: 0.5}]}

struck.kettle: {volume: 0.4, voices: [{wave: bell, pitch: 1040, length: 0.14}]}
ended.kettle: {volume: 0.6, voices: [{wave: bell, pitch: 980, length: 0.12, repeat: 3, every: 0.09, climb: 0.92}, {wave: noise, pitch: [3500, 6000], length: 0.5, start: 0.08, attack: 0.05, volume: 0.6}]}
ended.tub: {volume: 0.45, voices: [{wave: bell, pitch: 220, length: 0.08}, {wave: noise, pitch: [800, 2600, 1200], length: 0.45, attack: 0.03, decay: 2}]}
ended.floor_lamp: {volume: 0.55, voices: [{wave: noise, pitch: 2600, length: 0.05}, {wave: noise, pitch: [220, 800, 400], length: 0.45, start: 0.04, attack: 0.1, decay: 1.5}]}
