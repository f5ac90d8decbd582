# The patter and the calls of assets/ambience. None may be mistaken for a warning.

# Water and weather.
ambient.drip: {voices: [{wave: sine, pitch: [900, 1700], length: 0.05}]}
ambient.echoing_drip: {vary: 0.15, voices: [{wave: sine, pitch: [700, 1500], length: 0.07}, {wave: sine, pitch: [700, 1500], length: 0.07, start: 0.17, volume: 0.3}, {wave: sine, pitch: [700, 1500], length: 0.07, start: 0.34, volume: 0.1}]}
ambient.raindrop: {voices: [{wave: noise, pitch: 3200, length: 0.014}]}
ambient.babble: {voices: [{wave: sine, pitch: [520, 980], length: 0.045, attack: 0.01, decay: 1.5}]}
ambient.lap: {voices: [{wave: noise, pitch: [280, 700, 420], length: 0.55, attack: 0.2, decay: 1.5}]}
ambient.plop: {vary: 0.12, voices: [{wave: sine, pitch: [260, 760], length: 0.09}, {wave: noise, pitch: [1800, 900], length: 0.3, start: 0.04, attack: 0.03, volume: 0.25}]}
ambient.pour: {voices: [{wave: noise, pitch: [700, 1300, 1700], length: 1.5, attack: 0.15, decay: 1.2}, {wave: sine, pitch: [400, 700], length: 0.06, repeat: 11, every: 0.1, climb: 1.05, volume: 0.4}]}
ambient.mud_bubble: {voices: [{wave: sine, pitch: [120, 160, 340], length: 0.13, attack: 0.02, decay: 1}]}
ambient.hiss: {vary: 0.15, voices: [{wave: noise, pitch: [4200, 3000], length: 2.2, attack: 0.7, decay: 1.5}]}
ambient.gust: {vary: 0.15, voices: [{wave: noise, pitch: [300, 650, 820, 560, 330], length: 3.5, attack: 1.6, decay: 1.2}, {wave: sine, pitch: [430, 610, 700, 580, 420], length: 3.5, attack: 2, decay: 1.5, volume: 0.2}]}
ambient.thunder: {vary: 0.15, voices: [{wave: noise, pitch: [170, 90, 120, 60], length: 4.5, attack: 0.35, decay: 2}, {wave: noise, pitch: [380, 140], length: 0.8, start: 0.2, attack: 0.1, repeat: 4, every: 0.47, climb: 0.8, volume: 0.55}]}
ambient.ice_groan: {vary: 0.15, voices: [{wave: reed, pitch: [82, 104, 96, 128, 70], length: 2.4, attack: 0.8, decay: 1}, {wave: sine, pitch: [420, 310, 250], length: 2, start: 0.3, attack: 0.6, decay: 1.5, volume: 0.35}]}
ambient.ice_song: {vary: 0.2, voices: [{wave: sine, pitch: [2600, 800, 400, 260], length: 0.5, decay: 2, repeat: 3, every: 0.21, climb: 0.85}]}
ambient.snow_slip: {voices: [{wave: noise, pitch: [1500, 600], length: 0.9, attack: 0.4, decay: 1, volume: 0.4}, {wave: noise, pitch: 170, length: 0.3, start: 0.75, attack: 0.02}]}
ambient.ember: {voices: [{wave: noise, pitch: 2100, length: 0.008}, {wave: noise, pitch: 1300, length: 0.012, start: 0.03, volume: 0.5}]}

# Creatures.
ambient.cricket: {voices: [{wave: sine, pitch: 4300, length: 0.022, attack: 0.006, decay: 0.6, repeat: 4, every: 0.034}]}
ambient.bell_cricket: {voices: [{wave: sine, pitch: [3500, 3700], length: 0.45, attack: 0.08, decay: 0.8, vibrato: 0.02}]}
ambient.cicada: {voices: [{wave: reed, pitch: [2900, 2500], length: 0.09, attack: 0.02, decay: 0.8, repeat: 18, every: 0.13, climb: 0.993}]}
ambient.frog: {vary: 0.12, voices: [{wave: reed, pitch: [480, 400], length: 0.018, repeat: 6, every: 0.024}, {wave: reed, pitch: [540, 440], length: 0.018, start: 0.22, repeat: 5, every: 0.024}]}
ambient.gull: {vary: 0.1, voices: [{wave: reed, pitch: [900, 1500, 1350, 1050], length: 0.45, attack: 0.05, decay: 1}, {wave: reed, pitch: [1100, 1400, 1000], length: 0.17, start: 0.55, attack: 0.03, decay: 1, repeat: 4, every: 0.23, climb: 0.97, volume: 0.7}]}
ambient.kite: {voices: [{wave: sine, pitch: [2000, 2700, 2600], length: 0.7, attack: 0.12, decay: 0.5}, {wave: sine, pitch: [2100, 2400, 1900], length: 0.12, start: 0.78, attack: 0.02, decay: 0.7, repeat: 6, every: 0.125, climb: 0.965, volume: 0.7}]}
ambient.crow: {voices: [{wave: reed, pitch: [470, 560, 430], length: 0.27, attack: 0.03, decay: 0.8, repeat: 3, every: 0.45, climb: 0.98}, {wave: noise, pitch: 1300, length: 0.25, attack: 0.03, decay: 1, repeat: 3, every: 0.45, volume: 0.6}]}
ambient.owl: {voices: [{wave: sine, pitch: [350, 390, 360], length: 0.35, attack: 0.08, decay: 1}, {wave: sine, pitch: [370, 400, 340], length: 0.3, start: 0.9, attack: 0.06, decay: 1, repeat: 2, every: 0.34, climb: 0.95}]}
ambient.warbler: {voices: [{wave: sine, pitch: [1150, 1250], length: 0.9, attack: 0.5, decay: 0.3, volume: 0.7}, {wave: sine, pitch: [1900, 2200], length: 0.09, start: 1, attack: 0.02, decay: 0.5}, {wave: sine, pitch: [3300, 2900, 2000, 2200], length: 0.32, start: 1.14, attack: 0.02, decay: 0.8}]}
ambient.sparrow: {vary: 0.12, voices: [{wave: sine, pitch: [3000, 4400, 3300], length: 0.07, attack: 0.01, decay: 1, repeat: 3, every: 0.15, climb: 0.97}]}
ambient.cuckoo: {vary: 0.03, voices: [{wave: sine, pitch: [700, 740], length: 0.17, attack: 0.03, decay: 0.7, repeat: 2, every: 1.1}, {wave: sine, pitch: 590, length: 0.32, start: 0.28, attack: 0.03, decay: 1.2, repeat: 2, every: 1.1}]}
ambient.woodpecker: {voices: [{wave: bell, pitch: 720, length: 0.025, repeat: 15, every: 0.052, climb: 0.995}]}
ambient.fox: {voices: [{wave: reed, pitch: [600, 980, 700], length: 0.16, attack: 0.02, decay: 1, repeat: 2, every: 0.36, climb: 1.06}]}
ambient.dog: {vary: 0.1, voices: [{wave: reed, pitch: [260, 400, 230], length: 0.13, attack: 0.015, decay: 1.2, repeat: 2, every: 0.27}, {wave: noise, pitch: 750, length: 0.11, repeat: 2, every: 0.27, volume: 0.5}]}
ambient.wolf: {voices: [{wave: sine, pitch: [300, 470, 490, 480, 460, 380], length: 3, attack: 0.7, decay: 0.8, vibrato: 0.004}]}

# People, and what they have built.
ambient.murmur: {voices: [{wave: reed, pitch: [150, 185, 140], length: 0.16, attack: 0.05, decay: 0.7, repeat: 3, every: 0.17, climb: 1.07}, {wave: noise, pitch: [550, 950, 480], length: 0.5, attack: 0.1, decay: 0.7, volume: 0.7}]}
ambient.cheer: {vary: 0.1, voices: [{wave: noise, pitch: [520, 900, 850, 620], length: 2.6, attack: 0.6, decay: 1.4}, {wave: reed, pitch: [210, 300, 290, 220], length: 1.4, attack: 0.4, decay: 1.2, repeat: 5, every: 0.13, climb: 1.11, volume: 0.12}]}
ambient.applause: {voices: [{wave: noise, pitch: 1500, length: 0.03, repeat: 14, every: 0.173}, {wave: noise, pitch: 1100, length: 0.035, start: 0.2, repeat: 10, every: 0.211, volume: 0.8}, {wave: noise, pitch: 2000, length: 0.025, start: 0.33, repeat: 11, every: 0.149, volume: 0.7}, {wave: noise, pitch: 1600, length: 2.5, attack: 0.6, decay: 1.2, volume: 0.35}]}
ambient.creak: {vary: 0.18, voices: [{wave: pluck, pitch: 150, length: 0.035, repeat: 24, every: 0.031, climb: 1.017}, {wave: reed, pitch: [170, 215, 260], length: 0.8, attack: 0.35, decay: 0.8, volume: 0.35}]}
ambient.floorboard: {vary: 0.15, voices: [{wave: reed, pitch: [900, 1250, 1100], length: 0.12, attack: 0.04, decay: 1, repeat: 3, every: 0.5, climb: 0.93}]}
ambient.flap: {voices: [{wave: noise, pitch: [500, 250], length: 0.09, attack: 0.015, repeat: 6, every: 0.125, climb: 1.04}]}
ambient.paddle: {voices: [{wave: sine, pitch: [190, 140], length: 0.09}, {wave: noise, pitch: [600, 1500], length: 0.45, start: 0.08, attack: 0.1, decay: 1.5, volume: 0.6}]}
ambient.bamboo_knock: {vary: 0.03, voices: [{wave: sine, pitch: [640, 590], length: 0.16}, {wave: noise, pitch: 1900, length: 0.015, volume: 0.6}, {wave: sine, pitch: 600, length: 0.1, start: 0.19, volume: 0.3}]}
ambient.far_axe: {voices: [{wave: sine, pitch: [430, 330], length: 0.07, repeat: 4, every: 0.85}, {wave: noise, pitch: 900, length: 0.3, repeat: 4, every: 0.85, volume: 0.25}]}
ambient.wind_chime: {vary: 0.08, voices: [{wave: bell, pitch: 2350, length: 1.1, repeat: 3, every: 0.29}, {wave: bell, pitch: 3130, length: 0.9, start: 0.13, repeat: 2, every: 0.61, volume: 0.5}]}
ambient.far_bell: {vary: 0, voices: [{wave: sine, pitch: 131, length: 5, attack: 0.03, decay: 2}, {wave: sine, pitch: 132.4, length: 5, attack: 0.03, decay: 2, volume: 0.6}, {wave: sine, pitch: 361, length: 3.5, attack: 0.03, volume: 0.5}]}
ambient.night_watch: {vary: 0, voices: [{wave: sine, pitch: 1350, length: 0.07, repeat: 2, every: 0.42}, {wave: noise, pitch: 1700, length: 0.3, repeat: 2, every: 0.42, volume: 0.15}]}
