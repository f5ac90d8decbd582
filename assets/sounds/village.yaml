# The village and the showdown.

dawned: {warning: true, volume: 0.8, vary: 0, voices: [{wave: flute, pitch: 587, length: 0.3, decay: 0.5, repeat: 3, every: 0.2, climb: 1.335}, {wave: bell, pitch: 294, length: 1.6, volume: 0.5}]}
night_fell: {warning: true, volume: 1, vary: 0, voices: [{wave: reed, pitch: [110, 147, 147, 139], length: 1.5, attack: 0.15, decay: 0.6}, {wave: sine, pitch: [150, 62], length: 0.4, repeat: 3, every: 0.3}]}
defeated: {warning: true, volume: 1, vary: 0, voices: [{wave: pluck, pitch: 294, length: 0.9, repeat: 4, every: 0.28, climb: 0.8}]}
champion_came: {warning: true, volume: 1, voices: [{wave: reed, pitch: [70, 98, 82, 55], length: 1.2, attack: 0.1, decay: 0.8}, {wave: noise, pitch: [300, 700, 200], length: 1.1, volume: 0.6, decay: 1}]}
rally_began: {warning: true, volume: 0.9, vary: 0, voices: [{wave: reed, pitch: [110, 220], length: 1.4, attack: 0.4, decay: 0.3}]}
rally_broken: {warning: true, volume: 1, voices: [{wave: bell, pitch: [880, 440], length: 0.4}, {wave: noise, pitch: [3000, 400], length: 0.3}]}
swung.quake: {volume: 1, voices: [{wave: sine, pitch: [130, 38], length: 0.55}, {wave: noise, pitch: [700, 90], length: 0.5, volume: 0.8}]}
swung.breath: {volume: 0.9, voices: [{wave: noise, pitch: [350, 1100, 500], length: 0.9, attack: 0.06, decay: 0.8}]}
blasted.slime_king: {extends: swung.quake}
blasted.steam: {}

attacked: {volume: 0.3, voices: [{wave: noise, pitch: [1300, 500], length: 0.09}]}
attacked.slime: {volume: 0.3, vary: 0.2, voices: [{wave: sine, pitch: [190, 420, 260], length: 0.13, decay: 1}]}
attacked.archer: {volume: 0.3, voices: [{wave: pluck, pitch: [220, 175], length: 0.14}, {wave: noise, pitch: [3500, 1800], length: 0.1, volume: 0.4}]}
attacked.arrow_tower: {extends: attacked.archer, volume: 0.18}
attacked.watch_tower: {extends: attacked.arrow_tower}
attacked.swarm_wasp: {volume: 0.2, voices: [{wave: reed, pitch: [260, 330], length: 0.1}]}
attacked.tengu: {volume: 0.4, voices: [{wave: reed, pitch: [900, 620], length: 0.12, repeat: 2, every: 0.11}]}
attacked.great_tengu: {volume: 0.6, voices: [{wave: noise, pitch: [500, 2400, 700], length: 0.4, attack: 0.08}]}
attacked.shiba: {volume: 0.3, voices: [{wave: reed, pitch: [420, 560, 330], length: 0.09}]}
struck.slime: {volume: 0.25, vary: 0.2, voices: [{wave: sine, pitch: [520, 210], length: 0.08}]}
struck.village_shrine: {warning: true, volume: 0.55, vary: 0, voices: [{wave: bell, pitch: 392, length: 0.35}]}
ended.slime: {}
ended.shaft: {}
ended.feather: {}
ended.steam: {}
ended.fireball: {}
ended.hut: {warning: true, volume: 0.9, voices: [{wave: noise, pitch: [900, 120], length: 0.7}, {wave: sine, pitch: [120, 50], length: 0.2, repeat: 3, every: 0.12}]}
ended.house: {extends: ended.hut}
ended.village_shrine: {extends: ended.hut}
slime_caught: {volume: 0.4, vary: 0.25, voices: [{wave: sine, pitch: [260, 900], length: 0.07, decay: 1}, {wave: bell, pitch: 2093, length: 0.12, start: 0.07, volume: 0.3}]}
critical_hit: {volume: 0.45, voices: [{wave: bell, pitch: 1568, length: 0.16}, {wave: noise, pitch: 5000, length: 0.06}]}

built: {volume: 0.7, voices: [{wave: sine, pitch: [420, 230], length: 0.06, repeat: 3, every: 0.1}, {wave: noise, pitch: 1500, length: 0.03, repeat: 3, every: 0.1, volume: 0.6}]}
bought: {volume: 0.5, vary: 0, voices: [{wave: bell, pitch: 1760, length: 0.2, repeat: 2, every: 0.07, climb: 1.335}]}
learned: {volume: 0.6, vary: 0, voices: [{wave: pluck, pitch: 440, length: 0.6, repeat: 5, every: 0.06, climb: 1.26}]}
levelled_up: {volume: 0.6, vary: 0, voices: [{wave: flute, pitch: 784, length: 0.16, decay: 0.4, repeat: 3, every: 0.09, climb: 1.225}]}
skill_chosen: {volume: 0.3, voices: [{wave: noise, pitch: [2000, 4200], length: 0.07}, {wave: pluck, pitch: 988, length: 0.1, volume: 0.5}]}
skill_cast: {voices: [{wave: bell, pitch: [660, 990], length: 0.25}]}
skill_cast.fire: {voices: [{wave: noise, pitch: [300, 1500, 600], length: 0.35, attack: 0.04}]}
skill_cast.water: {voices: [{wave: noise, pitch: [500, 2600, 1100], length: 0.7, attack: 0.15, decay: 1}]}
skill_cast.lightning: {volume: 0.8, voices: [{wave: noise, pitch: [7000, 2500], length: 0.05, repeat: 3, every: 0.03}, {wave: noise, pitch: [400, 70], length: 0.6, start: 0.07}]}
skill_cast.leap: {voices: [{wave: sine, pitch: [260, 780], length: 0.22, decay: 1}]}
skill_cast.heal: {vary: 0, voices: [{wave: bell, pitch: 523, length: 0.7, repeat: 3, every: 0.1, climb: 1.5}]}
skill_cast.rally: {voices: [{wave: reed, pitch: [196, 262, 262], length: 0.6, attack: 0.05, decay: 0.6}]}
reacted: {volume: 0.5, voices: [{wave: noise, pitch: [6500, 4000], length: 0.6, attack: 0.03, decay: 1.5}]}
arced: {volume: 0.5, voices: [{wave: reed, pitch: [1800, 120], length: 0.05, repeat: 4, every: 0.035}]}
