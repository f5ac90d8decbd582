# The Rikishi's, the Kitsune's and the Yumi's moves, and the powerups that move fighters or change
# the ground.

swung.grab: {volume: 0.45, voices: [{wave: noise, pitch: [400, 1100], length: 0.13, attack: 0.04}, {wave: reed, pitch: [110, 92], length: 0.12, volume: 0.5}]}
grabbed: {volume: 0.7, voices: [{wave: noise, pitch: [2200, 900], length: 0.05}, {wave: reed, pitch: [98, 147], length: 0.3, start: 0.04, attack: 0.08, decay: 0.8, volume: 0.7}]}
hurled: {volume: 0.8, voices: [{wave: reed, pitch: [175, 196, 110], length: 0.22, decay: 1}, {wave: noise, pitch: [1600, 350], length: 0.32, attack: 0.04, volume: 0.8}]}
threw.rikishi: {volume: 0.3, voices: [{wave: noise, pitch: [7500, 5000], length: 0.22, attack: 0.02}, {wave: noise, pitch: 8000, length: 0.012, start: 0.08, repeat: 5, every: 0.03, volume: 0.5}]}
special_used.rikishi: {extends: special_used, voices: [{wave: noise, pitch: 1500, length: 0.04, repeat: 2, every: 0.11}, {wave: reed, pitch: [87, 98, 165], length: 0.42, attack: 0.15, decay: 0.4, volume: 0.8}]}
swung.stomp: {volume: 1, voices: [{wave: sine, pitch: [120, 50, 36], length: 0.6}, {wave: noise, pitch: [700, 110], length: 0.55, volume: 0.8}, {wave: bell, pitch: 165, length: 0.12, volume: 0.5}]}
scattered: {volume: 0.2, gap: 0.12, vary: 0.15, voices: [{wave: noise, pitch: [1500, 3800], length: 0.1, attack: 0.03}]}
ended.salt: {}
ended.flying_crate: {volume: 0.7, voices: [{wave: noise, pitch: [2000, 400], length: 0.2}, {wave: bell, pitch: 230, length: 0.06, repeat: 4, every: 0.045, climb: 0.88}]}

special_used.kitsune: {extends: special_used, voices: [{wave: flute, pitch: [880, 1480, 1175], length: 0.14, repeat: 2, every: 0.17}, {wave: bell, pitch: 2794, length: 0.2, repeat: 5, every: 0.06, climb: 0.94, volume: 0.35}]}
blasted.fox_double: {volume: 0.6, voices: [{wave: noise, pitch: [400, 1900, 900], length: 0.3, attack: 0.03}, {wave: flute, pitch: [1319, 1047], length: 0.07, start: 0.06, repeat: 3, every: 0.08, climb: 0.9, volume: 0.7}]}
blasted.fox_guise: {extends: blasted.fox_double}
attacked.fox_double: {extends: swung}
ended.fox_double: {volume: 0.25, voices: [{wave: sine, pitch: [300, 900], length: 0.06}, {wave: noise, pitch: [3500, 1800], length: 0.16, volume: 0.5}]}

swung.shove: {volume: 0.4, voices: [{wave: noise, pitch: [500, 1300], length: 0.09, attack: 0.02}, {wave: bell, pitch: 290, length: 0.04, volume: 0.4}]}
charge_began.yumi: {volume: 0.25, voices: [{wave: pluck, pitch: 150, length: 0.035, repeat: 10, every: 0.045, climb: 1.07}]}
fully_charged.yumi: {volume: 0.5, vary: 0, voices: [{wave: bell, pitch: 1976, length: 0.25}]}
threw.yumi: {volume: 0.4, voices: [{wave: pluck, pitch: [220, 185], length: 0.2}, {wave: noise, pitch: [5000, 2400], length: 0.12, volume: 0.5}]}
special_used.yumi: {extends: special_used, voices: [{wave: pluck, pitch: 147, length: 0.3}, {wave: flute, pitch: [2093, 1397], length: 0.4, vibrato: 0.03, volume: 0.5}]}
appeared.pinning_arrow: {volume: 0.5, voices: [{wave: sine, pitch: [3000, 1500], length: 0.25, decay: 1, volume: 0.5}, {wave: pluck, pitch: 110, length: 0.25}]}
hurt.yumi_arrow: {extends: hurt.star, volume: 0.65}
ended.yumi_arrow: {volume: 0.2, vary: 0.12, voices: [{wave: noise, pitch: 1500, length: 0.025}, {wave: pluck, pitch: 165, length: 0.12, vibrato: 0.06, volume: 0.7}]}
ended.pinning_arrow: {extends: ended.yumi_arrow, volume: 0.35}
ended.tether_arrow: {extends: ended.yumi_arrow, volume: 0.35}
pinned: {volume: 0.8, voices: [{wave: bell, pitch: 210, length: 0.07}, {wave: pluck, pitch: 123, length: 0.06, start: 0.03, repeat: 8, every: 0.04, climb: 1.04, volume: 0.7}]}
trap_sprung.tripline: {volume: 0.75, voices: [{wave: pluck, pitch: [130, 260, 100], length: 0.35}, {wave: bell, pitch: 2349, length: 0.12, repeat: 2, every: 0.07, volume: 0.3}, {wave: sine, pitch: [170, 60], length: 0.14, start: 0.16}]}
ended.tripline: {volume: 0.2, voices: [{wave: pluck, pitch: [260, 90], length: 0.2}]}

powerup_used.grapnel: {extends: powerup_used, voices: [{wave: bell, pitch: 1500, length: 0.025, repeat: 9, every: 0.035, climb: 0.97, volume: 0.6}, {wave: noise, pitch: [900, 2400], length: 0.3, attack: 0.03}]}
ended.grapnel: {volume: 0.55, voices: [{wave: bell, pitch: 880, length: 0.12}, {wave: noise, pitch: [600, 3000], length: 0.25, start: 0.05, attack: 0.15, decay: 0.5, volume: 0.6}]}
powerup_used.war_fan: {extends: powerup_used, voices: [{wave: noise, pitch: 2600, length: 0.015, repeat: 6, every: 0.018, climb: 1.1}]}
swung.gust: {volume: 0.8, voices: [{wave: noise, pitch: [300, 1400, 500], length: 0.6, attack: 0.08, decay: 1.2}, {wave: flute, pitch: [520, 880, 600], length: 0.5, attack: 0.1, volume: 0.2}]}
powerup_used.substitution_log: {extends: powerup_used, volume: 0.3, voices: [{wave: sine, pitch: [620, 560], length: 0.05, repeat: 2, every: 0.09}]}
appeared.substitute_log: {volume: 0.8, voices: [{wave: noise, pitch: [2400, 600], length: 0.16, volume: 0.6}, {wave: sine, pitch: [520, 440], length: 0.09, start: 0.14, repeat: 3, every: 0.11, climb: 0.92}]}
ended.substitute_log: {}
powerup_used.matchlock: {extends: powerup_used, warning: true, volume: 0.75, vary: 0, voices: [{wave: bell, pitch: 1100, length: 0.03, repeat: 2, every: 0.08, climb: 1.3}, {wave: noise, pitch: [3000, 8000], length: 0.85, start: 0.12, attack: 0.6, decay: 0.2, volume: 0.6}]}
appeared.musket_ball: {volume: 1, voices: [{wave: noise, pitch: [5000, 700], length: 0.12}, {wave: sine, pitch: [210, 50], length: 0.25}, {wave: noise, pitch: [900, 250], length: 0.3, start: 0.14, repeat: 2, every: 0.2, climb: 0.7, volume: 0.25}]}
ended.musket_ball: {volume: 0.3, voices: [{wave: sine, pitch: [3400, 1100], length: 0.22}]}

powerup_used.oil_jar: {extends: powerup_used, voices: [{wave: sine, pitch: [190, 330], length: 0.07, repeat: 3, every: 0.08, climb: 1.12}]}
ended.oil_jar: {volume: 0.6, voices: [{wave: bell, pitch: 1700, length: 0.05, repeat: 4, every: 0.03, climb: 0.85}, {wave: noise, pitch: [1100, 300], length: 0.35, start: 0.03, volume: 0.8}]}
blasted.oil_wick: {volume: 0.85, voices: [{wave: noise, pitch: [150, 1100, 400], length: 0.7, attack: 0.08, decay: 1.3}, {wave: sine, pitch: [70, 110, 50], length: 0.35, volume: 0.7}]}
ended.oil_wick: {}
ground_changed.oil_slick: {}
ground_changed.catching_oil: {extends: ground_changed.burning_grass}
ground_changed.burning_oil: {}

powerup_used.kanabo: {extends: powerup_used, voices: [{wave: reed, pitch: [73, 110], length: 0.28, attack: 0.12, decay: 0.6}, {wave: bell, pitch: 196, length: 0.1, volume: 0.5}]}
swung.club: {volume: 0.7, voices: [{wave: noise, pitch: [900, 180], length: 0.28, attack: 0.04}, {wave: sine, pitch: [110, 60], length: 0.22, volume: 0.6}]}
hurt.kanabo: {volume: 1, voices: [{wave: sine, pitch: [170, 45], length: 0.28}, {wave: bell, pitch: 262, length: 0.3, volume: 0.7}, {wave: noise, pitch: [1800, 400], length: 0.1}]}
powerup_used.marked_kunai: {extends: powerup_used, voices: [{wave: bell, pitch: 2637, length: 0.14}, {wave: noise, pitch: 4200, length: 0.03, start: 0.04, repeat: 6, every: 0.04, volume: 0.5}]}
ended.marked_kunai: {volume: 0.3, voices: [{wave: bell, pitch: [1400, 1250], length: 0.12}]}
ended.stuck_kunai: {}
blasted.marked_kunai: {volume: 0.75, voices: [{wave: noise, pitch: [1500, 7000, 1200], length: 0.22, attack: 0.03}, {wave: bell, pitch: 1760, length: 0.25, start: 0.06, volume: 0.4}]}
blasted.stuck_kunai: {extends: blasted.marked_kunai}

powerup_used.firework: {extends: powerup_used, warning: true, volume: 0.65, voices: [{wave: sine, pitch: [900, 2300], length: 1.2, attack: 0.1, decay: 0.5, vibrato: 0.015, volume: 0.5}, {wave: noise, pitch: [1500, 4000], length: 1.2, decay: 0.8}]}
blasted.rocketing: {volume: 1, voices: [{wave: sine, pitch: [160, 45], length: 0.45}, {wave: noise, pitch: [2200, 250], length: 0.35}, {wave: noise, pitch: 4500, length: 0.018, start: 0.22, repeat: 12, every: 0.047, climb: 0.97, volume: 0.5}]}
powerup_used.storm_drum: {extends: powerup_used, warning: true, volume: 0.85, voices: [{wave: sine, pitch: [165, 82], length: 0.2, repeat: 3, every: 0.17, climb: 1.06}, {wave: noise, pitch: 900, length: 0.03, repeat: 3, every: 0.17, volume: 0.5}]}
blasted.rain_cloud: {volume: 0.3, voices: [{wave: noise, pitch: [5200, 4200], length: 0.45, attack: 0.08, decay: 0.8}]}
ended.rain_cloud: {volume: 0.45, voices: [{wave: noise, pitch: [240, 90], length: 0.8, attack: 0.05, decay: 1.2}]}
blasted.drum_bolt: {}
ended.drum_bolt: {extends: ended.lightning_mark}

powerup_used.snow_charm: {extends: powerup_used, voices: [{wave: bell, pitch: 2349, length: 0.18, repeat: 3, every: 0.06, climb: 1.19}]}
blasted.snow_charm: {volume: 0.7, voices: [{wave: noise, pitch: [2500, 8000], length: 0.4, attack: 0.02, volume: 0.6}, {wave: bell, pitch: 3520, length: 0.2, repeat: 7, every: 0.04, climb: 0.87}]}
ended.snow_charm: {}
blasted.frost_snap: {}
ended.frost_snap: {}
ground_changed.rime: {}
ground_changed.thawing_rime: {extends: ground_changed.cracking_ice, volume: 0.45}

powerup_used.honey_pot: {extends: powerup_used, voices: [{wave: sine, pitch: [380, 820], length: 0.05}, {wave: reed, pitch: [220, 247], length: 0.25, start: 0.06, vibrato: 0.04, volume: 0.4}]}
blasted.honey_pot: {volume: 0.6, voices: [{wave: noise, pitch: [900, 220], length: 0.2}, {wave: sine, pitch: [420, 130], length: 0.16, repeat: 2, every: 0.1, climb: 0.8}, {wave: reed, pitch: [196, 262], length: 0.5, start: 0.15, attack: 0.2, decay: 0.6, vibrato: 0.04, volume: 0.35}]}
ended.honey_pot: {}
powerup_used.spade: {extends: powerup_used, voices: [{wave: noise, pitch: [2600, 600], length: 0.11, repeat: 2, every: 0.2}, {wave: bell, pitch: 740, length: 0.04, repeat: 2, every: 0.2, volume: 0.4}]}
trap_sprung.covered_pit: {volume: 0.85, voices: [{wave: noise, pitch: 2100, length: 0.025, repeat: 4, every: 0.03, climb: 0.85}, {wave: noise, pitch: [700, 140], length: 0.45, start: 0.08}, {wave: sine, pitch: [130, 55], length: 0.2, start: 0.1, volume: 0.7}]}
ended.covered_pit: {}
ground_changed.open_pit: {}

powerup_used.bamboo_seeds: {extends: powerup_used, voices: [{wave: noise, pitch: 3400, length: 0.02, repeat: 5, every: 0.04, climb: 0.93}]}
ended.bamboo_seeds: {warning: true, volume: 0.5, voices: [{wave: pluck, pitch: 196, length: 0.05, repeat: 7, every: 0.04, climb: 1.12}]}
blasted.bamboo_shoot: {volume: 0.85, voices: [{wave: sine, pitch: [440, 400], length: 0.08, repeat: 5, every: 0.035, climb: 1.16}, {wave: noise, pitch: [300, 1800], length: 0.2, volume: 0.7}, {wave: sine, pitch: [130, 60], length: 0.18, volume: 0.8}]}
ended.bamboo_shoot: {}
struck.bamboo_wall: {extends: struck.bamboo}
ended.bamboo_wall: {extends: struck.bamboo, gap: 0.15}

powerup_used.sake_gourd: {extends: powerup_used, voices: [{wave: sine, pitch: [260, 150], length: 0.08, repeat: 3, every: 0.1, climb: 1.1}, {wave: reed, pitch: [500, 900], length: 0.06, start: 0.36, volume: 0.7}]}
appeared.sake_flame: {volume: 0.3, vary: 0.12, voices: [{wave: noise, pitch: [350, 1000, 500], length: 0.26, attack: 0.05, decay: 1}]}
ended.sake_flame: {}
