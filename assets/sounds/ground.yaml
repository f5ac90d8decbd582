# Drops, slams, and ground that changes. Many tiles change at once, so most of these have a `gap`.

teetered: {warning: true, volume: 0.6, voices: [{wave: flute, pitch: [620, 880, 660, 990, 740, 1100], length: 0.42, attack: 0.01, decay: 0.4}, {wave: noise, pitch: 2200, length: 0.03, repeat: 4, every: 0.06, volume: 0.6}]}
recovered: {volume: 0.55, voices: [{wave: noise, pitch: [1500, 600], length: 0.09}, {wave: pluck, pitch: 659, length: 0.22, start: 0.03, repeat: 2, every: 0.07, climb: 1.5}]}
fell: {volume: 0.45, voices: [{wave: sine, pitch: [1500, 1150, 700, 300], length: 0.85, attack: 0.03, decay: 1, volume: 0.6}, {wave: noise, pitch: [1400, 300], length: 0.7, attack: 0.1, decay: 1.5, volume: 0.6}]}
fell.deep_sea: {volume: 0.9, voices: [{wave: sine, pitch: [130, 400], length: 0.14}, {wave: noise, pitch: [900, 3200, 1600], length: 0.6, attack: 0.015, decay: 2.2}, {wave: sine, pitch: [380, 760], length: 0.06, start: 0.3, repeat: 5, every: 0.09, climb: 1.13, volume: 0.3}]}
fell.high_tide: {extends: fell.deep_sea}
fell.ice_hole: {extends: fell.deep_sea}
fell.lava_pit: {volume: 0.9, voices: [{wave: sine, pitch: [70, 200], length: 0.22}, {wave: noise, pitch: [3000, 6500], length: 0.85, attack: 0.05, decay: 1.5, volume: 0.7}, {wave: noise, pitch: [200, 600, 250], length: 0.5, attack: 0.08}]}
slammed: {volume: 1, vary: 0.1, voices: [{wave: sine, pitch: [140, 48], length: 0.26}, {wave: noise, pitch: [1100, 240], length: 0.2}, {wave: bell, pitch: 230, length: 0.07, repeat: 2, every: 0.05, climb: 0.8, volume: 0.6}]}

ground_changed: {volume: 0.25, gap: 0.25, voices: [{wave: noise, pitch: [700, 350], length: 0.12, attack: 0.02}]}

ground_changed.cracking_floor: {warning: true, volume: 0.9, gap: 0.35, voices: [{wave: noise, pitch: 1900, length: 0.07, decay: 2, repeat: 7, every: 0.055, climb: 0.9}, {wave: bell, pitch: 340, length: 0.06, repeat: 3, every: 0.13, climb: 1.15, volume: 0.7}, {wave: noise, pitch: 170, length: 0.45, attack: 0.1, decay: 1, volume: 0.5}]}
ground_changed.cracking_crust: {extends: ground_changed.cracking_floor}
ground_changed.breaking_pontoon: {extends: ground_changed.cracking_floor}
ground_changed.sheer_drop: {volume: 0.65, gap: 0.3, voices: [{wave: noise, pitch: [800, 130], length: 0.6, decay: 2}, {wave: sine, pitch: [110, 45], length: 0.25, volume: 0.7}, {wave: bell, pitch: 420, length: 0.05, start: 0.08, repeat: 5, every: 0.085, climb: 0.84, volume: 0.4}]}
ground_changed.lava_pit: {volume: 0.6, gap: 0.3, voices: [{wave: noise, pitch: [500, 140], length: 0.35}, {wave: sine, pitch: [100, 260], length: 0.12, start: 0.1, repeat: 3, every: 0.13, climb: 1.15, volume: 0.7}, {wave: noise, pitch: 5000, length: 0.5, attack: 0.1, volume: 0.4}]}
ground_changed.buried_floor: {warning: true, volume: 0.7, vary: 0, gap: 1.1, voices: [{wave: noise, pitch: [110, 260, 150], length: 1.4, attack: 0.4, decay: 0.8}, {wave: noise, pitch: [700, 1700], length: 1.4, attack: 0.7, decay: 0.8, volume: 0.7}]}

ground_changed.frayed_planks: {volume: 0.5, gap: 0.15, voices: [{wave: pluck, pitch: [230, 170], length: 0.2}, {wave: noise, pitch: 1900, length: 0.04}]}
ground_changed.breaking_planks: {warning: true, volume: 0.95, vary: 0, gap: 0.35, voices: [{wave: pluck, pitch: 260, length: 0.04, repeat: 14, every: 0.03, climb: 1.05}, {wave: noise, pitch: [2600, 1200], length: 0.09, repeat: 2, every: 0.4}]}

ground_changed.opening_trapdoor: {warning: true, volume: 0.8, vary: 0, gap: 0.3, voices: [{wave: bell, pitch: 900, length: 0.05, repeat: 2, every: 0.07, climb: 0.8}, {wave: reed, pitch: [380, 470, 640], length: 0.36, start: 0.12, attack: 0.06, decay: 0.5, vibrato: 0.04, volume: 0.6}]}
ground_changed.open_trapdoor: {volume: 0.7, gap: 0.3, voices: [{wave: bell, pitch: [190, 160], length: 0.14, repeat: 2, every: 0.11, climb: 0.85}, {wave: noise, pitch: [900, 250], length: 0.3}]}
ground_changed.trapdoor_shut: {volume: 0.4, gap: 0.3, voices: [{wave: sine, pitch: [210, 130], length: 0.09}, {wave: bell, pitch: 820, length: 0.04, start: 0.08, volume: 0.6}]}

ground_changed.cracking_ice: {warning: true, volume: 0.7, gap: 0.35, voices: [{wave: noise, pitch: 4600, length: 0.025, repeat: 7, every: 0.052, climb: 0.93}, {wave: sine, pitch: [3200, 1100, 600], length: 0.2, decay: 2, repeat: 3, every: 0.11, climb: 0.85, volume: 0.7}]}
ground_changed.ice_hole: {volume: 0.65, gap: 0.3, voices: [{wave: bell, pitch: 2500, length: 0.12, repeat: 5, every: 0.035, climb: 0.87, volume: 0.5}, {wave: noise, pitch: [600, 2200, 900], length: 0.45, start: 0.05, attack: 0.03, decay: 2}]}
ground_changed.weak_ice: {volume: 0.3, gap: 0.3, voices: [{wave: bell, pitch: 2200, length: 0.08, repeat: 4, every: 0.04, climb: 1.15}]}

ground_changed.rising_tide: {warning: true, volume: 0.8, vary: 0, gap: 1.5, voices: [{wave: noise, pitch: [220, 500, 1500], length: 1.7, attack: 1.2, decay: 0.3}, {wave: reed, pitch: [233, 262, 262], length: 0.4, attack: 0.08, decay: 0.7, repeat: 2, every: 0.45, climb: 1.335, volume: 0.5}]}
ground_changed.sinking_floor: {warning: true, volume: 0.8, vary: 0, gap: 0.7, voices: [{wave: sine, pitch: [300, 620], length: 0.08, repeat: 8, every: 0.075, climb: 1.07}, {wave: noise, pitch: [350, 1100], length: 0.7, attack: 0.35, decay: 0.7, volume: 0.7}]}
ground_changed.high_tide: {volume: 0.75, vary: 0, gap: 1.2, voices: [{wave: noise, pitch: [320, 130], length: 0.7, attack: 0.04, decay: 2}, {wave: noise, pitch: [1500, 4200], length: 1.3, attack: 0.15, decay: 2, volume: 0.7}]}
ground_changed.deep_sea: {volume: 0.5, gap: 0.5, voices: [{wave: noise, pitch: [400, 1500, 700], length: 0.5, attack: 0.06, decay: 2}, {wave: sine, pitch: [150, 340], length: 0.12, volume: 0.6}]}
ground_changed.tide_flat: {volume: 0.2, vary: 0, gap: 1.2, voices: [{wave: noise, pitch: [3400, 1400, 600], length: 1.1, attack: 0.25, decay: 1.2}]}

ground_changed.lit_fuse: {warning: true, volume: 0.55, gap: 0.28, voices: [{wave: noise, pitch: [5200, 6800], length: 0.36, attack: 0.03, decay: 0.5}, {wave: noise, pitch: 2400, length: 0.012, repeat: 5, every: 0.067, volume: 0.9}]}
ground_changed.burning_grass: {volume: 0.4, gap: 0.4, voices: [{wave: noise, pitch: [260, 800, 450], length: 0.55, attack: 0.12, decay: 1.2}, {wave: noise, pitch: 3000, length: 0.012, start: 0.05, repeat: 7, every: 0.067, climb: 0.95, volume: 0.8}]}
ground_changed.mown_grass: {volume: 0.35, vary: 0.12, gap: 0.1, voices: [{wave: noise, pitch: [6500, 3000], length: 0.13, attack: 0.015, decay: 1.5}, {wave: noise, pitch: 2100, length: 0.012, repeat: 4, every: 0.022, volume: 0.6}]}
ground_changed.burnt_ground: {}
