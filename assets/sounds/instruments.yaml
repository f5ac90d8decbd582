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
