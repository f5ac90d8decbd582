# The course of a match, and the menus.

counted: {warning: true, volume: 0.9, vary: 0, voices: [{wave: sine, pitch: [190, 100, 92], length: 0.3}, {wave: bell, pitch: 587, length: 0.12, volume: 0.6}]}
fight_began: {warning: true, volume: 1, vary: 0, voices: [{wave: bell, pitch: 196, length: 1.4}, {wave: bell, pitch: 1175, length: 0.5, volume: 0.5}, {wave: sine, pitch: [170, 70], length: 0.4}]}
closing_began: {warning: true, volume: 1, vary: 0, voices: [{wave: reed, pitch: [98, 110, 110, 104], length: 1.6, attack: 0.2, decay: 0.7}]}
sudden_death: {warning: true, volume: 1, vary: 0, voices: [{wave: bell, pitch: 311, length: 0.6, repeat: 3, every: 0.22}]}
match_ended: {warning: true, volume: 1, vary: 0, voices: [{wave: bell, pitch: 110, length: 2}, {wave: noise, pitch: [5000, 300], length: 0.9, volume: 0.5}]}
shrine_moved: {warning: true, vary: 0, voices: [{wave: bell, pitch: 784, length: 0.8, repeat: 2, every: 0.18, climb: 0.75}]}
lantern_taken: {vary: 0, voices: [{wave: bell, pitch: 659, length: 0.4, repeat: 3, every: 0.07, climb: 1.26}]}
lantern_dropped: {vary: 0, voices: [{wave: bell, pitch: 1047, length: 0.25, repeat: 3, every: 0.07, climb: 0.79}]}

menu.step: {volume: 0.3, vary: 0.02, voices: [{wave: sine, pitch: [950, 820], length: 0.05}, {wave: noise, pitch: 2500, length: 0.012, volume: 0.5}]}
menu.change: {volume: 0.35, vary: 0.04, voices: [{wave: pluck, pitch: 880, length: 0.12}]}
menu.confirm: {volume: 0.5, vary: 0, voices: [{wave: pluck, pitch: 587, length: 0.35, repeat: 2, every: 0.06, climb: 1.5}]}
menu.back: {volume: 0.4, vary: 0, voices: [{wave: pluck, pitch: 440, length: 0.22, repeat: 2, every: 0.06, climb: 0.667}]}
menu.hat: {volume: 0.5, vary: 0, voices: [{wave: bell, pitch: 784, length: 0.4, repeat: 4, every: 0.07, climb: 1.26}]}
menu.join: {volume: 0.7, voices: [{wave: sine, pitch: [180, 85], length: 0.25}, {wave: pluck, pitch: 440, length: 0.4, repeat: 3, every: 0.06, climb: 1.335}]}
menu.points: {volume: 0.55, vary: 0, voices: [{wave: pluck, pitch: 392, length: 0.3, repeat: 6, every: 0.11, climb: 1.149}]}
menu.match_point: {volume: 0.8, vary: 0, voices: [{wave: sine, pitch: [150, 70], length: 0.25, repeat: 5, every: 0.14}, {wave: bell, pitch: 440, length: 0.9, repeat: 2, every: 0.56, climb: 1.5}]}
