# The things that bar the journey's roads.

ended.road_gate: {}
appeared.road_gate_open: {volume: 0.7, gap: 0.4, voices: [{wave: bell, pitch: 340, length: 0.05, repeat: 7, every: 0.045, climb: 0.92}, {wave: noise, pitch: [500, 180], length: 0.35, volume: 0.5}, {wave: sine, pitch: [130, 55], length: 0.25, start: 0.3}]}

struck.brambles: {volume: 0.3, vary: 0.15, gap: 0.15, voices: [{wave: noise, pitch: [3200, 1800], length: 0.04, repeat: 3, every: 0.035}]}
ended.brambles: {volume: 0.5, gap: 0.2, voices: [{wave: noise, pitch: [600, 2400], length: 0.4, attack: 0.05}, {wave: noise, pitch: 4500, length: 0.02, repeat: 7, every: 0.055, climb: 0.93, volume: 0.6}]}

struck.iron_boulder: {volume: 0.4, voices: [{wave: bell, pitch: 620, length: 0.25}, {wave: noise, pitch: 3600, length: 0.03, volume: 0.6}]}
ended.iron_boulder: {volume: 0.9, gap: 0.15, voices: [{wave: sine, pitch: [150, 48], length: 0.4}, {wave: bell, pitch: [310, 270], length: 0.45, volume: 0.6}, {wave: noise, pitch: 1100, length: 0.06, repeat: 6, every: 0.05, climb: 0.85}]}

ended.great_cedar: {extends: ended.cedar}
appeared.falling_great_cedar: {warning: true, volume: 0.9, vary: 0, voices: [{wave: pluck, pitch: 120, length: 0.06, repeat: 20, every: 0.037, climb: 1.045}, {wave: reed, pitch: [130, 180, 310], length: 0.78, attack: 0.2, decay: 0.4, vibrato: 0.03, volume: 0.6}]}
blasted.falling_great_cedar: {extends: blasted.falling_tree}
ended.falling_great_cedar: {}
