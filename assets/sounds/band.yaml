# For the scores in assets/music. Here a pitch is a multiple of the note.

koto:
  voices:
    - {wave: pluck, pitch: [1.006, 1, 1, 1, 1, 1], length: 1.5, decay: 2.5}
    - {wave: noise, pitch: 7, length: 0.02, volume: 0.25}
shamisen:
  voices:
    - {wave: pluck, pitch: [1.015, 1, 1, 1], length: 0.42, decay: 2}
    - {wave: reed, pitch: 1, length: 0.16, volume: 0.45}
    - {wave: noise, pitch: 9, length: 0.03, volume: 0.5}
bass:
  voices:
    - {wave: pluck, pitch: 1, length: 0.7, decay: 1.5}
    - {wave: sine, pitch: 1, length: 0.6, decay: 1.5, volume: 0.6}
flute:
  voices:
    - {wave: flute, pitch: 1, length: 0.16, attack: 0.05, decay: 0.3}
taiko:
  voices:
    - {wave: sine, pitch: [1.9, 1.05, 1, 0.95, 0.92], length: 0.45}
    - {wave: noise, pitch: [7, 2], length: 0.12, volume: 0.55}
rim:
  voices:
    - {wave: noise, pitch: 5, length: 0.045}
    - {wave: bell, pitch: 2, length: 0.04, volume: 0.6}
gong:
  voices:
    - {wave: bell, pitch: 1, length: 2.4, attack: 0.01}
    - {wave: bell, pitch: 1.012, length: 2.2, volume: 0.6}

biwa:
  voices:
    - {wave: pluck, pitch: [0.97, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], length: 0.8, decay: 2}
    - {wave: reed, pitch: 2.004, length: 0.55, attack: 0.03, decay: 2, volume: 0.3}
    - {wave: noise, pitch: 6, length: 0.04, volume: 0.5}
xylophone:
  voices:
    - {wave: sine, pitch: 1, length: 0.45}
    - {wave: sine, pitch: 4, length: 0.12, volume: 0.4}
    - {wave: noise, pitch: 3, length: 0.012, volume: 0.3}
chime:
  voices:
    - {wave: sine, pitch: 1, length: 1.3}
    - {wave: sine, pitch: 2.003, length: 0.7, volume: 0.35}
    - {wave: bell, pitch: 1, length: 0.2, volume: 0.3}
fife:
  voices:
    - {wave: flute, pitch: 1, length: 0.17, attack: 0.012, decay: 0.4}
    - {wave: sine, pitch: 2, length: 0.06, volume: 0.2}
ocarina:
  voices:
    - {wave: sine, pitch: 1, length: 0.14, attack: 0.03, decay: 0.4, holds: true, vibrato: 0.007}
    - {wave: noise, pitch: 2, length: 0.06, attack: 0.02, volume: 0.15}
oboe:
  voices:
    - {wave: reed, pitch: 1, length: 0.14, attack: 0.03, decay: 0.3, holds: true, vibrato: 0.005}
    - {wave: sine, pitch: 3, length: 0.14, attack: 0.05, decay: 0.4, holds: true, vibrato: 0.005, volume: 0.2}
fiddle:
  voices:
    - {wave: reed, pitch: 1, length: 0.16, attack: 0.06, decay: 0.35, holds: true, vibrato: 0.011}
    - {wave: noise, pitch: 6, length: 0.08, attack: 0.02, volume: 0.12}
horn:
  voices:
    - {wave: reed, pitch: 1, length: 0.16, attack: 0.04, decay: 0.5, holds: true}
    - {wave: reed, pitch: 1.004, length: 0.16, attack: 0.07, decay: 0.5, holds: true, volume: 0.5}
    - {wave: sine, pitch: 0.5, length: 0.16, attack: 0.04, decay: 0.5, holds: true, volume: 0.4}
# A mouth organ, which swells. It sounds its note's fifth too.
sho:
  voices:
    - {wave: reed, pitch: 1, length: 0.6, attack: 0.5, decay: 0.3, holds: true}
    - {wave: sine, pitch: 1.5, length: 0.6, attack: 0.7, decay: 0.3, holds: true, volume: 0.5}
    - {wave: sine, pitch: 2.005, length: 0.6, attack: 0.9, decay: 0.3, holds: true, volume: 0.4}
great_drum:
  voices:
    - {wave: sine, pitch: [2.2, 1.1, 1, 0.95, 0.92, 0.9, 0.9], length: 0.75}
    - {wave: noise, pitch: [8, 2], length: 0.22, volume: 0.65}
tight_drum:
  voices:
    - {wave: sine, pitch: [1.3, 1, 1], length: 0.09}
    - {wave: noise, pitch: [6, 3], length: 0.06, volume: 0.7}
hand_drum:
  voices:
    - {wave: sine, pitch: [1.25, 1, 0.96, 0.84], length: 0.24}
    - {wave: noise, pitch: 4, length: 0.02, volume: 0.4}
hand_gong:
  voices:
    - {wave: bell, pitch: 1, length: 0.13}
    - {wave: bell, pitch: 1.47, length: 0.08, volume: 0.6}
clappers:
  voices:
    - {wave: sine, pitch: 4, length: 0.06}
    - {wave: noise, pitch: 8, length: 0.025, volume: 0.8}
hands:
  voices:
    - {wave: noise, pitch: 5, length: 0.012, repeat: 2, every: 0.011}
    - {wave: noise, pitch: 4, length: 0.09, start: 0.022}
shaker:
  voices:
    - {wave: noise, pitch: 18, length: 0.07, attack: 0.015}
