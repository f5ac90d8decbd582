# What mutators sound like at work. `triggered.ID` is for a trigger that is `shown`.

triggered.backstab: {volume: 0.8, vary: 0, voices: [{wave: noise, pitch: [7000, 1500], length: 0.12}, {wave: reed, pitch: 622, length: 0.35, start: 0.05}, {wave: reed, pitch: 659, length: 0.35, start: 0.05}]}
triggered.gale_blades: {volume: 0.6, voices: [{wave: noise, pitch: [500, 2400, 700], length: 0.4, attack: 0.05}]}
triggered.riposte: {volume: 0.8, vary: 0, voices: [{wave: noise, pitch: [2500, 8000], length: 0.1}, {wave: bell, pitch: 1760, length: 0.7, start: 0.06}]}
afflicted.mutator_snapped: {volume: 0.7, voices: [{wave: noise, pitch: 5200, length: 0.03}, {wave: bell, pitch: 2350, length: 0.12, start: 0.1, repeat: 3, every: 0.09, climb: 0.86}]}
triggered.taiko: {warning: true, volume: 0.8, vary: 0, gap: 0.3, voices: [{wave: sine, pitch: [128, 58], length: 0.42}, {wave: noise, pitch: [1100, 220], length: 0.06, volume: 0.6}]}

appeared.fallen_star: {volume: 0.3, voices: [{wave: bell, pitch: 2640, length: 0.1, repeat: 2, every: 0.07}]}
ended.fallen_star: {}
caught.fallen_star: {volume: 0.45, voices: [{wave: pluck, pitch: 1175, length: 0.12, repeat: 2, every: 0.05, climb: 1.5}]}
ricocheted: {volume: 0.45, voices: [{wave: sine, pitch: [3200, 1100], length: 0.2}, {wave: noise, pitch: 6000, length: 0.02}]}
triggered.mirror: {volume: 0.7, vary: 0, voices: [{wave: bell, pitch: 1320, length: 0.3, repeat: 3, every: 0.05, climb: 1.26}]}
triggered.star_storm: {volume: 0.25, gap: 0.2, voices: [{wave: bell, pitch: 2093, length: 0.09, repeat: 3, every: 0.04, climb: 1.19}]}
triggered.shatter: {volume: 0.8, voices: [{wave: noise, pitch: [9000, 3000], length: 0.3}, {wave: bell, pitch: 3500, length: 0.1, repeat: 5, every: 0.045, climb: 0.88}]}
triggered.fox_trick: {volume: 0.55, voices: [{wave: flute, pitch: [880, 1480, 1100], length: 0.16, repeat: 2, every: 0.14}]}
triggered.blink: {volume: 0.45, voices: [{wave: sine, pitch: [300, 1500], length: 0.09}]}

triggered.ember_feet: {volume: 0.45, voices: [{wave: noise, pitch: [300, 1500, 500], length: 0.3, attack: 0.04}]}
gusted: {volume: 0.4, gap: 1.1, voices: [{wave: noise, pitch: [350, 1100, 500], length: 1.5, attack: 0.5, decay: 1}]}
blasted.called_lightning: {extends: blasted.lightning_mark, volume: 0.7}
appeared.wild_bamboo: {volume: 0.45, voices: [{wave: pluck, pitch: 294, length: 0.1, repeat: 3, every: 0.05, climb: 1.33}]}
appeared.grave_tree: {volume: 0.5, voices: [{wave: reed, pitch: [98, 196], length: 0.35, vibrato: 0.05}, {wave: noise, pitch: [900, 3000], length: 0.4, volume: 0.5}]}
trap_sprung.mimic: {volume: 0.8, voices: [{wave: noise, pitch: [1800, 300], length: 0.07, repeat: 3, every: 0.22}, {wave: reed, pitch: [130, 70], length: 0.18, repeat: 3, every: 0.22}]}
ended.mimic: {}

triggered.moonless: {volume: 0.4, vary: 0, voices: [{wave: bell, pitch: 1047, length: 0.9}]}

appeared.laughing_mask: {warning: true, volume: 0.7, voices: [{wave: reed, pitch: [520, 400], length: 0.11, repeat: 5, every: 0.14, climb: 0.93, vibrato: 0.04}]}
ended.laughing_mask: {}
reprieved.last_stand: {volume: 0.8, vary: 0, voices: [{wave: sine, pitch: [90, 50], length: 0.14, repeat: 4, every: 0.2}, {wave: flute, pitch: [440, 622], length: 0.8, vibrato: 0.03, volume: 0.6}]}
triggered.mutator_doomed: {extends: reprieved}
triggered.bloodthirst: {volume: 0.6, voices: [{wave: sine, pitch: [140, 330], length: 0.1, repeat: 3, every: 0.12, climb: 1.12}]}
triggered.reincarnation: {volume: 0.5, vary: 0, voices: [{wave: bell, pitch: 523, length: 0.5, start: 0.2, repeat: 3, every: 0.12, climb: 1.335}]}
triggered.stolen_face: {volume: 0.55, voices: [{wave: noise, pitch: [600, 4000], length: 0.14}, {wave: pluck, pitch: 392, length: 0.2, start: 0.12, repeat: 2, every: 0.1, climb: 1.41}]}
triggered.heavy_crown: {volume: 0.55, vary: 0, gap: 0.5, voices: [{wave: reed, pitch: 392, length: 0.14, repeat: 2, every: 0.14, climb: 1.335}, {wave: sine, pitch: [110, 50], length: 0.25, start: 0.3}]}
