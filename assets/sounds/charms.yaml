# What charms sound like at work.

reprieved: {volume: 0.8, vary: 0, voices: [{wave: sine, pitch: [140, 420], length: 0.18}, {wave: bell, pitch: 784, length: 0.4, start: 0.1, repeat: 3, every: 0.08, climb: 1.26}]}
blasted.bronze_bell: {volume: 0.8, vary: 0, voices: [{wave: bell, pitch: 196, length: 1.1, decay: 2}, {wave: bell, pitch: 393.5, length: 0.8, volume: 0.7}]}
blasted.catfish: {volume: 0.5, voices: [{wave: sine, pitch: [70, 38], length: 0.4, attack: 0.03}, {wave: noise, pitch: [400, 110], length: 0.4}]}
blasted.thunder_drum: {volume: 0.7, voices: [{wave: sine, pitch: [150, 62], length: 0.3}, {wave: noise, pitch: [900, 200], length: 0.08, volume: 0.6}]}
blasted.paper_crane: {volume: 0.6, voices: [{wave: sine, pitch: [120, 50], length: 0.22}, {wave: noise, pitch: [2600, 700], length: 0.16, volume: 0.6}]}
blasted.charm_cracker: {volume: 0.5, voices: [{wave: noise, pitch: [4200, 900], length: 0.05, repeat: 3, every: 0.05}]}
blasted.charm_lightning: {extends: blasted.lightning_mark, volume: 0.6}
appeared.charm_farewell: {warning: true, volume: 0.7, vary: 0, voices: [{wave: sine, pitch: [900, 2600], length: 0.5, decay: 0.4}, {wave: noise, pitch: [5000, 8000], length: 0.5, volume: 0.4}]}
ended.gust: {}
ended.burrs: {}
ended.hawk: {}
ended.farewell_rocket: {}
