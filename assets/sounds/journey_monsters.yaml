# The journey's monsters, bosses and skills.

# Monsters

attacked.boar: {volume: 0.5, voices: [{wave: reed, pitch: [330, 620, 410], length: 0.22, vibrato: 0.06}, {wave: noise, pitch: [700, 300], length: 0.12, volume: 0.6}]}
attacked.shieldbearer: {volume: 0.45, voices: [{wave: sine, pitch: [190, 80], length: 0.12}, {wave: bell, pitch: 311, length: 0.14, volume: 0.6}]}
attacked.slime_well: {volume: 0.45, vary: 0.15, voices: [{wave: sine, pitch: [110, 300], length: 0.1, repeat: 3, every: 0.08, climb: 1.3}]}
attacked.tree_spirit: {volume: 0.4, voices: [{wave: pluck, pitch: 120, length: 0.05, repeat: 6, every: 0.03, climb: 0.94}]}
attacked.kappa: {volume: 0.35, vary: 0.12, voices: [{wave: reed, pitch: [480, 330], length: 0.08, repeat: 2, every: 0.1, vibrato: 0.08}]}
attacked.lantern_ghost: {}
attacked.marsh_spider: {volume: 0.4, voices: [{wave: noise, pitch: [5200, 1700], length: 0.16}, {wave: sine, pitch: [700, 260], length: 0.07, volume: 0.6}]}
attacked.umbrella_ghost: {volume: 0.4, voices: [{wave: noise, pitch: [400, 1500], length: 0.08}, {wave: bell, pitch: 740, length: 0.05, start: 0.08, repeat: 2, every: 0.07, climb: 0.8}]}
attacked.bone_priest: {volume: 0.45, vary: 0, voices: [{wave: bell, pitch: 1245, length: 0.25, repeat: 3, every: 0.07, climb: 0.94}, {wave: reed, pitch: [104, 98], length: 0.55, attack: 0.1, volume: 0.6}]}
attacked.pale_ghost: {volume: 0.4, voices: [{wave: flute, pitch: [620, 880, 520], length: 0.45, attack: 0.08, vibrato: 0.04}]}
attacked.snow_ape: {volume: 0.4, voices: [{wave: reed, pitch: [220, 370], length: 0.09, repeat: 2, every: 0.12, climb: 1.2}]}
attacked.sickle_weasel: {volume: 0.4, voices: [{wave: noise, pitch: [7000, 2600], length: 0.07, repeat: 2, every: 0.06}, {wave: bell, pitch: 2960, length: 0.1, volume: 0.3}]}

struck.boar: {volume: 0.35, vary: 0.12, voices: [{wave: sine, pitch: [220, 90], length: 0.09}, {wave: noise, pitch: [1800, 600], length: 0.06, volume: 0.7}]}
struck.shieldbearer: {volume: 0.35, vary: 0.08, voices: [{wave: bell, pitch: 830, length: 0.13}, {wave: noise, pitch: 3200, length: 0.03, volume: 0.6}]}
struck.tree_spirit: {volume: 0.35, vary: 0.1, voices: [{wave: sine, pitch: [380, 290], length: 0.05}, {wave: noise, pitch: 1100, length: 0.03, volume: 0.6}]}
struck.kappa: {extends: struck.slime}
struck.marsh_spider: {extends: struck.slime}
struck.lantern_ghost: {volume: 0.3, vary: 0.12, voices: [{wave: noise, pitch: [3400, 1400], length: 0.07}]}
struck.umbrella_ghost: {extends: struck.lantern_ghost}
struck.bone_priest: {volume: 0.3, vary: 0.12, voices: [{wave: sine, pitch: 900, length: 0.025, repeat: 3, every: 0.035, climb: 0.85}]}
struck.pale_ghost: {volume: 0.25, voices: [{wave: noise, pitch: [900, 2200], length: 0.18, attack: 0.05}]}
struck.snow_ape: {extends: struck.boar}
struck.sickle_weasel: {extends: struck.boar}

ended.boar: {volume: 0.45, voices: [{wave: reed, pitch: [640, 480, 190], length: 0.35, vibrato: 0.06}, {wave: sine, pitch: [130, 55], length: 0.15, start: 0.28}]}
ended.shieldbearer: {volume: 0.45, voices: [{wave: bell, pitch: 415, length: 0.16, repeat: 4, every: 0.09, climb: 0.93}]}
ended.slime_well: {volume: 0.6, voices: [{wave: noise, pitch: [900, 160], length: 0.5}, {wave: sine, pitch: [380, 140], length: 0.1, repeat: 4, every: 0.1, climb: 0.85, volume: 0.7}]}
ended.tree_spirit: {extends: blasted.falling_tree, volume: 0.55}
ended.kappa: {volume: 0.4, voices: [{wave: reed, pitch: [520, 200], length: 0.25, vibrato: 0.08}, {wave: noise, pitch: [2400, 700], length: 0.25, start: 0.15, volume: 0.6}]}
ended.lantern_ghost: {}
ended.marsh_spider: {volume: 0.35, voices: [{wave: noise, pitch: 3600, length: 0.02, repeat: 7, every: 0.04, climb: 0.86}]}
ended.umbrella_ghost: {volume: 0.4, voices: [{wave: noise, pitch: [2800, 500], length: 0.2}, {wave: bell, pitch: 660, length: 0.05, start: 0.2, repeat: 3, every: 0.08, climb: 0.85}]}
ended.bone_priest: {volume: 0.45, voices: [{wave: sine, pitch: 1100, length: 0.03, repeat: 10, every: 0.042, climb: 0.91}]}
ended.pale_ghost: {volume: 0.4, voices: [{wave: flute, pitch: [520, 1250], length: 0.7, attack: 0.1, vibrato: 0.03}]}
ended.snow_ape: {volume: 0.4, voices: [{wave: reed, pitch: [390, 130], length: 0.35}, {wave: sine, pitch: [120, 55], length: 0.15, start: 0.3}]}
ended.sickle_weasel: {volume: 0.35, voices: [{wave: sine, pitch: [1900, 2500, 900], length: 0.2}]}

blasted.boar: {volume: 0.6, voices: [{wave: sine, pitch: [140, 70], length: 0.07, repeat: 5, every: 0.06}, {wave: noise, pitch: [800, 250], length: 0.35, volume: 0.6}]}
blasted.tree_spirit: {extends: swung.quake, volume: 0.65}
appeared.bursting_lantern: {warning: true, volume: 0.6, vary: 0, voices: [{wave: noise, pitch: [3500, 8000], length: 0.65, decay: 0.3}, {wave: sine, pitch: [400, 1300], length: 0.65, attack: 0.2, decay: 0.3, volume: 0.5}]}
blasted.bursting_lantern: {extends: blasted, volume: 0.8}
ended.bursting_lantern: {}

# Missiles

ended.web_shot: {volume: 0.25, voices: [{wave: noise, pitch: [1200, 400], length: 0.1}]}
ended.grave_flame: {extends: struck.pale_ghost}
ended.icicle: {volume: 0.2, vary: 0.15, gap: 0.1, voices: [{wave: bell, pitch: 3100, length: 0.07, repeat: 2, every: 0.04, climb: 0.84}]}
ended.tidal_wave: {}
appeared.tidal_wave: {warning: true, volume: 0.55, gap: 0.3, voices: [{wave: noise, pitch: [300, 1600, 900], length: 0.9, attack: 0.4, decay: 0.8}]}
appeared.icicle: {warning: true, volume: 0.45, gap: 0.2, voices: [{wave: bell, pitch: 1760, length: 0.1, repeat: 4, every: 0.07, climb: 1.19}]}
appeared.lobbed_rock: {warning: true, volume: 0.4, gap: 0.3, voices: [{wave: sine, pitch: [1300, 480], length: 0.95, attack: 0.3, decay: 0.3}]}
appeared.plunging_icicle: {warning: true, volume: 0.4, gap: 0.3, voices: [{wave: bell, pitch: 3300, length: 0.09, repeat: 9, every: 0.1, climb: 0.93}]}
blasted.lobbed_rock: {volume: 0.65, voices: [{wave: sine, pitch: [140, 48], length: 0.25}, {wave: noise, pitch: [1300, 250], length: 0.07, repeat: 3, every: 0.06, climb: 0.8, volume: 0.7}]}
blasted.plunging_icicle: {volume: 0.55, voices: [{wave: noise, pitch: [7000, 2500], length: 0.16}, {wave: bell, pitch: 2800, length: 0.12, repeat: 4, every: 0.035, climb: 0.86}, {wave: sine, pitch: [170, 70], length: 0.1, volume: 0.7}]}
ended.lobbed_rock: {}
ended.plunging_icicle: {}

# Bosses. Each `appeared` is the start of a phase.

attacked.old_tusk: {volume: 0.8, voices: [{wave: reed, pitch: [110, 210, 130], length: 0.45, vibrato: 0.07}, {wave: noise, pitch: [600, 220], length: 0.3, volume: 0.6}]}
attacked.catfish_lord: {volume: 0.75, voices: [{wave: sine, pitch: [70, 170, 60], length: 0.35, vibrato: 0.08}, {wave: noise, pitch: [2200, 500], length: 0.45, volume: 0.7}]}
attacked.snow_queen: {volume: 0.6, voices: [{wave: flute, pitch: [988, 1397, 1175], length: 0.45, attack: 0.05, vibrato: 0.02}, {wave: noise, pitch: [2000, 6000], length: 0.4, attack: 0.1, volume: 0.5}]}
struck.old_tusk: {extends: struck.boar}
struck.catfish_lord: {extends: struck.slime, volume: 0.35}
struck.snow_queen: {extends: ended.icicle, volume: 0.3}
crumbled.old_tusk: {}
crumbled.catfish_lord: {}
crumbled.snow_queen: {}
phase_began: {warning: true, volume: 1, vary: 0, voices: [{wave: reed, pitch: [82, 175, 147, 73], length: 1.2, attack: 0.08, decay: 0.7, vibrato: 0.06}, {wave: noise, pitch: [300, 900, 200], length: 1.1, decay: 1, volume: 0.6}]}
phase_began.catfish_lord_quaking: {warning: true, volume: 1, vary: 0, voices: [{wave: reed, pitch: [55, 98, 49], length: 1.2, attack: 0.1, decay: 0.7, vibrato: 0.1}, {wave: sine, pitch: [120, 320], length: 0.09, repeat: 9, every: 0.11, climb: 1.08, volume: 0.6}]}
phase_began.catfish_lord_storming: {extends: phase_began.catfish_lord_quaking}
phase_began.snow_queen_stalking: {warning: true, volume: 0.9, vary: 0, voices: [{wave: flute, pitch: [740, 1480, 1397, 698], length: 1.3, attack: 0.15, decay: 0.6, vibrato: 0.03}, {wave: noise, pitch: [700, 3200, 900], length: 1.4, attack: 0.3, decay: 0.8, volume: 0.7}]}
phase_began.snow_queen_howling: {extends: phase_began.snow_queen_stalking}
blasted.old_tusk: {volume: 1, voices: [{wave: sine, pitch: [110, 45], length: 0.12, repeat: 6, every: 0.08}, {wave: noise, pitch: [600, 130], length: 0.6, volume: 0.7}]}
blasted.old_tusk_stamping: {extends: swung.quake}
blasted.catfish_lord_quaking: {volume: 1, voices: [{wave: sine, pitch: [100, 34], length: 0.8, vibrato: 0.08}, {wave: noise, pitch: [2600, 300], length: 0.8, volume: 0.8}]}
blasted.snow_queen_stalking: {volume: 0.8, voices: [{wave: noise, pitch: [900, 5200, 1500], length: 0.55, attack: 0.06}, {wave: bell, pitch: 2637, length: 0.12, repeat: 5, every: 0.06, climb: 0.9, volume: 0.4}]}
ended.old_tusk: {warning: true, volume: 1, vary: 0, voices: [{wave: reed, pitch: [196, 165, 49], length: 1.3, decay: 0.8, vibrato: 0.06}, {wave: sine, pitch: [110, 34], length: 0.7, start: 0.45}, {wave: noise, pitch: [700, 90], length: 0.8, start: 0.45, volume: 0.7}]}
ended.catfish_lord: {warning: true, volume: 1, vary: 0, voices: [{wave: sine, pitch: [360, 150], length: 0.12, repeat: 10, every: 0.12, climb: 0.9}, {wave: noise, pitch: [2400, 200], length: 1.2, volume: 0.7}, {wave: bell, pitch: 1175, length: 0.2, start: 0.6, repeat: 3, every: 0.11, volume: 0.5}]}
ended.snow_queen: {warning: true, volume: 0.9, vary: 0, voices: [{wave: flute, pitch: [1397, 1175, 440], length: 1.5, decay: 0.7, vibrato: 0.03}, {wave: bell, pitch: 3520, length: 0.3, repeat: 12, every: 0.08, climb: 0.9, volume: 0.6}]}

# Skills

skill_cast.whirlwind: {volume: 0.7, voices: [{wave: noise, pitch: [700, 3200, 900], length: 0.15, attack: 0.04, repeat: 3, every: 0.1, climb: 1.15}]}
skill_cast.frost: {extends: blasted.snow_charm}
skill_cast.quake: {extends: swung.quake, volume: 0.9}
skill_cast.venom: {voices: [{wave: noise, pitch: [4200, 2200], length: 0.6, attack: 0.06, volume: 0.6}, {wave: sine, pitch: [180, 380], length: 0.06, repeat: 6, every: 0.08, climb: 0.95}]}
skill_cast.whirlpool: {voices: [{wave: noise, pitch: [400, 1800, 600, 1400, 400], length: 1.1, attack: 0.12, decay: 0.8}, {wave: sine, pitch: [300, 90], length: 0.9, vibrato: 0.1, volume: 0.4}]}
skill_cast.purify: {vary: 0, voices: [{wave: bell, pitch: 1568, length: 0.5, repeat: 4, every: 0.06, climb: 1.19}, {wave: flute, pitch: 784, length: 0.5, attack: 0.08, volume: 0.4}]}
skill_cast.iron_skin: {volume: 0.7, vary: 0, voices: [{wave: bell, pitch: 233, length: 0.4, repeat: 2, every: 0.12, climb: 1.5}, {wave: noise, pitch: 3000, length: 0.03, repeat: 2, every: 0.12, volume: 0.6}]}
skill_cast.spring: {vary: 0, voices: [{wave: sine, pitch: [400, 800], length: 0.07, repeat: 6, every: 0.07, climb: 1.12}, {wave: bell, pitch: 1047, length: 0.7, start: 0.3, volume: 0.5}]}
blasted.whirlwind: {}
blasted.frost: {}
blasted.quake: {}
blasted.whirlpool: {volume: 0.25, voices: [{wave: noise, pitch: [1300, 450], length: 0.45, attack: 0.15}]}
ended.venom_cloud: {}
ended.healing_spring: {}
ended.whirlpool: {volume: 0.35, voices: [{wave: sine, pitch: [160, 520], length: 0.12}]}
afflicted.iron_boulder: {volume: 0.8, voices: [{wave: bell, pitch: [196, 147], length: 0.4}, {wave: noise, pitch: [2600, 250], length: 0.3}]}

# Reactions

reacted.freeze: {volume: 0.5, voices: [{wave: bell, pitch: 1760, length: 0.1, repeat: 5, every: 0.035, climb: 1.17}, {wave: noise, pitch: [3000, 8000], length: 0.2, volume: 0.5}]}
reacted.shatter: {extends: blasted.plunging_icicle, volume: 0.85}
reacted.miasma: {volume: 0.4, voices: [{wave: noise, pitch: [500, 4000], length: 0.1, attack: 0.05}]}
blasted.miasma_blast: {extends: blasted.oil_wick}
ended.miasma_blast: {}
