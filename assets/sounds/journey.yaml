# The road.

shrine_visited: {volume: 0.6, vary: 0, voices: [{wave: bell, pitch: 587, length: 1.1, repeat: 2, every: 0.16, climb: 1.5}]}
find_taken: {volume: 0.6, vary: 0, voices: [{wave: pluck, pitch: 523, length: 0.3, repeat: 3, every: 0.07, climb: 1.26}]}
secret_found: {volume: 0.7, vary: 0, voices: [{wave: bell, pitch: 440, length: 0.5, repeat: 5, every: 0.1, climb: 1.19}]}
quest_done: {volume: 0.7, vary: 0, voices: [{wave: flute, pitch: 440, length: 0.35, decay: 0.6, repeat: 3, every: 0.17, climb: 1.335}]}
talk_began: {volume: 0.35, voices: [{wave: pluck, pitch: [392, 440], length: 0.12}]}
camp_roused: {warning: true, volume: 0.6, voices: [{wave: sine, pitch: [170, 70], length: 0.2, repeat: 2, every: 0.13}]}
camp_cleared: {volume: 0.5, vary: 0, voices: [{wave: pluck, pitch: 392, length: 0.4, repeat: 2, every: 0.12, climb: 1.5}]}
gathered: {volume: 0.35, voices: [{wave: noise, pitch: [600, 2200], length: 0.18}]}
announced: {volume: 0.25, vary: 0, voices: [{wave: pluck, pitch: 784, length: 0.14}]}
district_entered: {volume: 0.3, vary: 0, voices: [{wave: bell, pitch: 294, length: 1.2}]}
champion_beaten: {extends: quest_done, volume: 0.9}
