# Powerups, props and hazards.

powerup_appeared: {volume: 0.3, vary: 0, voices: [{wave: bell, pitch: 1175, length: 0.35, repeat: 2, every: 0.12, climb: 1.335}]}
powerup_taken: {volume: 0.5, vary: 0, voices: [{wave: pluck, pitch: 784, length: 0.25, repeat: 3, every: 0.05, climb: 1.335}]}
caught: {voices: [{wave: noise, pitch: 900, length: 0.04}, {wave: pluck, pitch: 1047, length: 0.2, start: 0.03}]}
powerup_used: {volume: 0.5, voices: [{wave: noise, pitch: [700, 1600], length: 0.12}]}
powerup_used.smoke_grenade: {extends: powerup_used, voices: [{wave: sine, pitch: [500, 900, 600], length: 0.25, decay: 1}]}
powerup_used.bear_trap: {extends: powerup_used, voices: [{wave: bell, pitch: 700, length: 0.035, repeat: 5, every: 0.045, climb: 1.08}]}
powerup_used.explosive_charge: {extends: powerup_used, voices: [{wave: sine, pitch: [200, 110], length: 0.08}, {wave: noise, pitch: 7000, length: 0.4, start: 0.06, volume: 0.4}]}
powerup_used.mine: {extends: powerup_used, voices: [{wave: bell, pitch: 260, length: 0.08}, {wave: sine, pitch: 1760, length: 0.05, start: 0.12, repeat: 2, volume: 0.5}]}
powerup_used.explosive_star: {extends: powerup_used, voices: [{wave: sine, pitch: [2400, 1300], length: 0.5, decay: 1, volume: 0.5}, {wave: noise, pitch: 5500, length: 0.3}]}
powerup_used.boomerang: {extends: powerup_used, voices: [{wave: noise, pitch: [400, 1000], length: 0.11, attack: 0.05, decay: 1, repeat: 6, every: 0.12, climb: 0.95}]}
powerup_used.camouflage: {extends: powerup_used, voices: [{wave: sine, pitch: [250, 700], length: 0.07}, {wave: noise, pitch: 3500, length: 0.06, start: 0.05, repeat: 3, every: 0.05, volume: 0.5}]}
powerup_used.caltrops: {extends: powerup_used, voices: [{wave: bell, pitch: 2900, length: 0.05, repeat: 7, every: 0.037, climb: 0.96}]}
powerup_used.arrow_strike: {extends: powerup_used, voices: [{wave: reed, pitch: [110, 175], length: 0.4, attack: 0.2, decay: 0.5}]}
powerup_used.aikido: {extends: powerup_used, voices: [{wave: reed, pitch: [330, 440, 290], length: 0.16, attack: 0.02, decay: 1}]}

appeared: {}
appeared.smoke: {voices: [{wave: sine, pitch: [200, 70], length: 0.12}, {wave: noise, pitch: [3500, 900], length: 0.9, decay: 2, volume: 0.7}]}
appeared.arrow: {warning: true, volume: 0.6, voices: [{wave: sine, pitch: [2800, 1500], length: 0.6, attack: 0.15, decay: 0.7, repeat: 3, every: 0.09, climb: 0.94}]}
appeared.lit_barrel: {warning: true, voices: [{wave: noise, pitch: [5000, 8000], length: 0.6, decay: 0.3}]}
blasted: {volume: 1, voices: [{wave: sine, pitch: [130, 45, 32], length: 0.7}, {wave: noise, pitch: [1500, 200, 90], length: 0.9}, {wave: noise, pitch: 3500, length: 0.08, volume: 0.6}]}
blasted.arrow: {volume: 0.3, vary: 0.15, voices: [{wave: noise, pitch: [2200, 600], length: 0.05}, {wave: pluck, pitch: 130, length: 0.12, volume: 0.6}]}

struck: {volume: 0.35, vary: 0.12, voices: [{wave: bell, pitch: [260, 200], length: 0.07}, {wave: noise, pitch: 1300, length: 0.05}]}
struck.lantern: {extends: struck, voices: [{wave: bell, pitch: 900, length: 0.05}, {wave: noise, pitch: 3200, length: 0.05}]}
struck.cracked_wall: {extends: struck.lantern}
struck.bamboo: {extends: struck, voices: [{wave: sine, pitch: [760, 690], length: 0.09}, {wave: noise, pitch: 2300, length: 0.02}]}
struck.tall_bamboo: {extends: struck.bamboo}
crumbled: {volume: 0.5, voices: [{wave: noise, pitch: 900, length: 0.05, repeat: 5, every: 0.04, climb: 0.87}]}
ended: {volume: 0.4, voices: [{wave: noise, pitch: [1400, 300], length: 0.22}, {wave: bell, pitch: 190, length: 0.06, repeat: 3, every: 0.06, climb: 0.9, volume: 0.6}]}
ended.star: {volume: 0.12, vary: 0.15, voices: [{wave: bell, pitch: 2700, length: 0.05}]}
ended.pine: {volume: 0.7, voices: [{wave: noise, pitch: [2800, 800], length: 0.12}, {wave: bell, pitch: 250, length: 0.08, repeat: 3, every: 0.04, climb: 0.85}]}
ended.maple: {extends: ended.pine}
ended.cherry: {extends: ended.pine}
ended.persimmon: {extends: ended.pine}
ended.snow_pine: {extends: ended.pine}
ended.willow: {extends: ended.pine}
ended.wasp: {volume: 0.4, voices: [{wave: reed, pitch: [300, 70], length: 0.3, decay: 1}]}
ended.caterpillar: {volume: 0.4, voices: [{wave: sine, pitch: [700, 180], length: 0.12}, {wave: noise, pitch: 600, length: 0.1}]}
ended.arrow: {}
ended.scorch: {}
ended.fire: {}
ended.smoke: {}
ended.peasant: {}
ended.caltrops: {}

signalled: {warning: true, volume: 0.55, voices: [{wave: reed, pitch: [190, 230, 210, 290], length: 0.6, attack: 0.05, decay: 0.4}, {wave: reed, pitch: [196, 238, 217, 301], length: 0.6, attack: 0.05, decay: 0.4}]}
signalled.caterpillar: {warning: true, volume: 0.4, voices: [{wave: sine, pitch: [240, 760], length: 0.3, attack: 0.1, decay: 0.5}]}
touched: {volume: 0.5, voices: [{wave: reed, pitch: [1400, 500], length: 0.09}]}
touched.caterpillar: {volume: 0.4, voices: [{wave: sine, pitch: [300, 650, 400], length: 0.15}]}
hatched: {volume: 0.15, voices: [{wave: sine, pitch: [350, 950], length: 0.06}]}
trap_stirred: {warning: true, voices: [{wave: bell, pitch: 420, length: 0.03, repeat: 6, every: 0.06, climb: 1.1}]}
trap_sprung: {volume: 0.9, voices: [{wave: bell, pitch: 760, length: 0.2}, {wave: noise, pitch: [4500, 1500], length: 0.07}, {wave: sine, pitch: [200, 80], length: 0.1}]}
trap_sprung.mine: {volume: 0.5, voices: [{wave: bell, pitch: 1500, length: 0.03}]}
trap_sprung.spike_trap: {volume: 0.9, voices: [{wave: noise, pitch: [2000, 7500], length: 0.12, decay: 1}, {wave: bell, pitch: 1900, length: 0.3, start: 0.08, volume: 0.5}]}
trap_sprung.caltrops: {volume: 0.25, voices: [{wave: bell, pitch: 3300, length: 0.04, repeat: 2, every: 0.04}]}
trap_sprung.trip_wire: {warning: true, volume: 1, voices: [{wave: bell, pitch: 2093, length: 0.25, repeat: 8, every: 0.11}, {wave: bell, pitch: 2640, length: 0.2, start: 0.05, repeat: 8, every: 0.11}]}
disarmed: {volume: 0.5, voices: [{wave: bell, pitch: 1200, length: 0.04, repeat: 3, every: 0.07, climb: 0.7}]}
