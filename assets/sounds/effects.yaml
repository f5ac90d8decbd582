# What the effects of moves, powerups and statuses sound like.

teleported: {volume: 0.4, voices: [{wave: sine, pitch: [300, 2400], length: 0.14, decay: 0.5}, {wave: sine, pitch: [2400, 500], length: 0.2, start: 0.13}, {wave: noise, pitch: [2000, 7000, 3000], length: 0.3, attack: 0.08, volume: 0.35}]}
team_changed: {warning: true, volume: 0.7, vary: 0, voices: [{wave: reed, pitch: [392, 392, 277, 277], length: 0.4, attack: 0.02, decay: 0.8}, {wave: noise, pitch: [2400, 600], length: 0.25, volume: 0.4}]}
scored: {volume: 0.6, vary: 0, voices: [{wave: bell, pitch: 1047, length: 0.35, repeat: 2, every: 0.08, climb: 1.5}, {wave: pluck, pitch: 523, length: 0.25, volume: 0.5}]}
patched: {volume: 0.5, vary: 0, voices: [{wave: pluck, pitch: 392, length: 0.45, repeat: 4, every: 0.07, climb: 1.335}, {wave: sine, pitch: [196, 392], length: 0.4, attack: 0.1, decay: 1, volume: 0.4}]}
charge_began: {volume: 0.35, voices: [{wave: reed, pitch: [130, 260], length: 0.35, attack: 0.15, decay: 0.6}, {wave: noise, pitch: [500, 1600], length: 0.35, attack: 0.2, decay: 0.6, volume: 0.3}]}
# Always at one pitch, so that a player can let go by ear.
fully_charged: {warning: true, volume: 0.9, vary: 0, voices: [{wave: bell, pitch: 1319, length: 0.5}, {wave: bell, pitch: 1976, length: 0.5, start: 0.05}, {wave: sine, pitch: [220, 110], length: 0.15, volume: 0.7}]}
triggered: {volume: 0.3, voices: [{wave: pluck, pitch: 880, length: 0.15, repeat: 2, every: 0.05, climb: 1.26}]}
