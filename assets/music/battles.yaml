# The fight tunes. Each has a call and its answer, a sparser bridge, and a climax.
# A `_tense` twin is faster, a semitone higher, and has more drums.

# A street dance in the yo scale, swung, for fife and hand gong.
battle_festival:
  suits: [dohyo, bath, rooftops, harvest, village, fair, pitch]
  step: 0.128
  root: 392
  scale: [0, 2, 5, 7, 9]
  swing: 0.3
  steps: 320
  section: 64
  tracks:
    call: {instrument: fife, volume: 0.36, pan: 0.2, sections: [1],
      notes: 5 ~ 5 4 3 ~ 4 ~ 5 ~ ~ 6 5 ~ . . | 7 ~ 6 5 4 ~ 5 ~ 4 ~ ~ 3 2 ~ . . | 3 ~ 3 4 6 ~ 4 ~ 3 ~ 1 ~ 2 ~ 1 ~ | 0 ~ 1 2 3 ~ ~ ~ ~ ~ . . 3 4 3 4}
    answer: {instrument: fife, volume: 0.37, pan: 0.2, sections: [2, 5],
      notes: 5 ~ 5 4 3 ~ 4 ~ 5 ~ ~ 6 5 ~ . . | 7 ~ 6 5 4 ~ 5 ~ 4 ~ ~ 3 2 ~ . . | 8 ~ ~ 7 6 ~ 7 ~ 6 ~ 4 ~ 3 ~ 4 ~ | 5 ~ . 5 5 ~ ~ ~ ~ ~ . . . . . .}
    bridge: {instrument: shamisen, volume: 1.00, pan: 0.2, sections: [3],
      notes: 2 2 . 2 4 ~ 2 ~ 0 ~ 2 ~ . . 0 1 | 1 1 . 1 3 ~ 1 ~ -1 ~ 1 ~ . . 1 2 | 2 2 . 2 4 ~ 5 ~ 4 ~ 2 ~ 4 ~ 5 ~ | 6 ~ 5 4 3 ~ 3 ~ 3 ~ . . . . . .}
    climax: {instrument: fife, volume: 0.30, pan: 0.2, sections: [4],
      notes: 6 ~ ~ ~ ~ ~ 7 ~ 9 ~ ~ ~ ~ ~ 8 ~ | 8 ~ ~ ~ 7 8 7 ~ 5 ~ ~ ~ ~ ~ . . | 6 ~ ~ ~ ~ ~ 7 ~ 9 ~ ~ ~ 10 ~ 9 ~ | 8 ~ ~ ~ ~ ~ ~ ~ 6 ~ 4 ~ 3 ~ 4 ~}
    double: {instrument: shamisen, octave: -1, volume: 0.69, pan: -0.35, sections: [5],
      notes: 5 ~ 5 4 3 ~ 4 ~ 5 ~ ~ 6 5 ~ . . | 7 ~ 6 5 4 ~ 5 ~ 4 ~ ~ 3 2 ~ . . | 8 ~ ~ 7 6 ~ 7 ~ 6 ~ 4 ~ 3 ~ 4 ~ | 5 ~ . 5 5 ~ ~ ~ ~ ~ . . . . . .}
    bass: {instrument: bass, octave: -2, volume: 0.27, sections: [1, 2, 5],
      notes: 0 . . . 5 . . 0 0 . . . 5 . 0 . | 2 . . . 7 . . 2 2 . . . 7 . 2 . | -2 . . . 3 . . -2 -2 . . . 3 . -2 . | 0 . . . 5 . . 0 0 . . . 5 . 0 .}
    bass_bridge: {instrument: bass, octave: -2, volume: 0.34, sections: [3],
      notes: 2 . . . . . . 2 2 . . . . . . . | 1 . . . . . . 1 1 . . . . . . . | 2 . . . . . . 2 2 . . . . . . . | -2 . . . . . . -2 -2 . . . . . . .}
    bass_climax: {instrument: bass, octave: -2, volume: 0.25, sections: [4],
      notes: 1 . . 1 6 . 1 . 1 . . 1 6 . 1 . | 0 . . 0 5 . 0 . 0 . . 0 5 . 0 . | 1 . . 1 6 . 1 . 1 . . 1 6 . 1 . | -2 . . -2 3 . -2 . -2 . . -2 3 . -2 .}
    chords: {instrument: shamisen, octave: -1, volume: 0.62, pan: -0.4, sections: [1, 2, 5],
      notes: . . 5 5 . . 5 . . . 5 5 . . 5 . | . . 7 7 . . 7 . . . 7 7 . . 7 . | . . 3 3 . . 3 . . . 3 3 . . 3 . | . . 5 5 . . 5 . . . 5 5 . . 5 .}
    chords_climax: {instrument: shamisen, octave: -1, volume: 0.41, pan: -0.4, sections: [4],
      notes: 1 . 6 1 3 . 6 3 1 . 6 1 3 . 6 3 | 0 . 5 0 2 . 5 2 0 . 5 0 2 . 5 2 | 1 . 6 1 3 . 6 3 1 . 6 1 3 . 6 3 | -2 . 3 -2 0 . 3 0 -2 . 3 -2 0 . 3 0}
    drum: {instrument: taiko, octave: -2, volume: 0.35, sections: [1, 2, 4, 5],
      notes: 0 . . 0 0 . 2 . 0 . . 0 0 . 2 . | 0 . . 0 0 . 2 . 0 . 2 2 0 . . .}
    break: {instrument: taiko, octave: -2, volume: 0.30, sections: [3], notes: 0 . . . . . . . 0 . . . 2 2 0 .}
    gong: {instrument: hand_gong, octave: 1, volume: 0.18, pan: 0.45, notes: 2 . 0 0 2 . 0 0 2 . 0 0 2 . 0 .}
    hands: {instrument: hands, volume: 0.29, pan: -0.45, sections: [3, 5], notes: . . . . 0 . . . . . . . 0 . . .}
battle_festival_tense:
  extends: battle_festival
  step: 0.109
  root: 415.31
  tracks:
    drum: {sections: [], notes: 0 . 2 0 0 . 2 2 0 . 2 0 0 2 2 2}
    hurry: {instrument: tight_drum, volume: 0.17, pan: 0.3, notes: 2 0 2 0 2 0 2 0 2 0 2 0 2 0 2 0}

# A rowing song in 12/8, in the Dorian mode, for fiddle.
battle_sails:
  suits: [warships, tidal, rapids, dusk, ford, highway]
  step: 0.158
  root: 293.66
  scale: [0, 2, 3, 5, 7, 9, 10]
  beat: 3
  steps: 240
  section: 48
  tracks:
    call: {instrument: fiddle, volume: 0.57, pan: 0.2, sections: [1],
      notes: 0 ~ 0 4 ~ 4 4 ~ 5 4 ~ 2 | 3 ~ 1 -1 ~ 1 3 ~ ~ . 1 2 | 0 ~ 0 4 ~ 4 7 ~ 6 5 ~ 3 | 4 ~ ~ ~ ~ ~ ~ ~ ~ . 3 1}
    answer: {instrument: fiddle, volume: 0.60, pan: 0.2, sections: [2, 5],
      notes: 0 ~ 0 4 ~ 4 4 ~ 5 4 ~ 2 | 3 ~ 1 -1 ~ 1 3 ~ ~ . 1 2 | 2 ~ 3 4 ~ 2 3 ~ 1 -1 ~ 1 | 0 ~ ~ ~ ~ ~ ~ ~ ~ . . .}
    bridge: {instrument: horn, volume: 0.65, pan: 0.2, sections: [3],
      notes: 2 ~ ~ ~ ~ ~ 4 ~ ~ 6 ~ ~ | 6 ~ ~ ~ ~ 5 3 ~ ~ ~ ~ ~ | 5 ~ ~ ~ ~ ~ 3 ~ ~ 5 ~ ~ | 4 ~ ~ ~ ~ ~ ~ ~ ~ . . .}
    climax: {instrument: fiddle, volume: 0.52, pan: 0.2, sections: [4],
      notes: 7 8 9 7 ~ 4 7 8 9 11 ~ ~ | 10 9 8 6 ~ 3 6 7 8 10 ~ ~ | 9 8 7 9 ~ 6 4 5 6 9 ~ ~ | 8 ~ 7 6 ~ 5 4 ~ ~ 3 2 1}
    double: {instrument: fife, octave: 1, volume: 0.31, pan: -0.35, sections: [5],
      notes: 0 ~ 0 4 ~ 4 4 ~ 5 4 ~ 2 | 3 ~ 1 -1 ~ 1 3 ~ ~ . 1 2 | 2 ~ 3 4 ~ 2 3 ~ 1 -1 ~ 1 | 0 ~ ~ ~ ~ ~ ~ ~ ~ . . .}
    bass: {instrument: bass, octave: -2, volume: 0.50, sections: [1, 2, 5],
      notes: 0 . . 4 . . 0 . . 4 . 4 | -1 . . 3 . . -1 . . 3 . 3 | 0 . . 4 . . 0 . . 4 . 4 | 0 . . 4 . . 0 . . 4 . 4}
    bass_bridge: {instrument: bass, octave: -2, volume: 0.58, sections: [3],
      notes: 2 . . . . . 2 . . . . 6 | -1 . . . . . -1 . . . . 3 | 3 . . . . . 3 . . . . 7 | -3 . . . . . -3 . . . . 1}
    bass_climax: {instrument: bass, octave: -2, volume: 0.39, sections: [4],
      notes: 0 . 0 4 . 4 7 . 7 4 . 4 | -1 . -1 3 . 3 6 . 6 3 . 3 | 2 . 2 6 . 6 9 . 9 6 . 6 | -3 . -3 1 . 1 4 . 4 1 . 1}
    chords: {instrument: biwa, octave: -1, volume: 0.73, pan: -0.4, sections: [1, 2, 5],
      notes: . 4 7 . 4 7 . 4 7 . 4 9 | . 3 6 . 3 6 . 3 6 . 3 8 | . 4 7 . 4 7 . 4 7 . 4 9 | . 4 7 . 4 7 . 4 7 . 4 9}
    chords_bridge: {instrument: biwa, octave: -1, volume: 0.55, pan: -0.4, sections: [3],
      notes: 2 4 6 9 6 4 2 4 6 9 6 4 | -1 1 3 6 3 1 -1 1 3 6 3 1 | 3 5 7 10 7 5 3 5 7 10 7 5 | -3 -1 1 4 1 -1 -3 -1 1 4 1 -1}
    chords_climax: {instrument: biwa, octave: -1, volume: 1.00, pan: -0.4, sections: [4],
      notes: . . 7 . . 7 . . 7 . . 7 | . . 6 . . 6 . . 6 . . 6 | . . 9 . . 9 . . 9 . . 9 | . . 4 . . 4 . . 4 . . 4}
    drum: {instrument: great_drum, octave: -2, volume: 0.57, sections: [1, 2, 4, 5], notes: 0 . . 4 . . 0 . 0 4 . .}
    break: {instrument: great_drum, octave: -2, volume: 0.77, sections: [3], notes: 0 . . . . . . . . . . 0}
    hands: {instrument: hands, volume: 0.41, pan: 0.45, sections: [2, 4, 5], notes: . . . 0 . . . . . 0 . .}
    shaker: {instrument: shaker, volume: 0.13, pan: -0.45, sections: [1, 2, 4, 5], notes: 0 . 0 0 . 0 0 . 0 0 0 0}
battle_sails_tense:
  extends: battle_sails
  step: 0.134
  root: 311.12
  tracks:
    drum: {sections: [], notes: 0 . 0 4 . 0 0 . 0 4 4 4}
    hurry: {instrument: tight_drum, volume: 0.27, pan: 0.3, notes: 2 0 0 2 0 0 2 0 0 2 0 0}

# A skater's waltz in hirajoshi, for chimes.
battle_frost:
  suits: [frozen, snow, avalanche, pond, new_year]
  step: 0.135
  root: 329.63
  scale: [0, 2, 3, 7, 8]
  steps: 288
  section: 48
  tracks:
    call: {instrument: chime, volume: 0.60, pan: 0.2, sections: [1, 5],
      notes: 3 ~ ~ ~ 5 ~ 6 ~ 7 ~ ~ ~ | 6 ~ 7 6 5 ~ ~ ~ 3 ~ ~ ~ | 4 ~ ~ ~ 5 ~ 4 ~ 2 ~ 1 ~ | 3 ~ ~ ~ ~ ~ ~ ~ . . 1 2}
    answer: {instrument: chime, volume: 0.60, pan: 0.2, sections: [2, 6],
      notes: 3 ~ ~ ~ 5 ~ 6 ~ 7 ~ ~ ~ | 6 ~ 7 6 5 ~ ~ ~ 3 ~ ~ ~ | 4 ~ 5 ~ 7 ~ 5 ~ 4 ~ 1 ~ | 0 ~ ~ ~ ~ ~ ~ ~ . . . .}
    bridge: {instrument: ocarina, volume: 0.40, pan: 0.2, sections: [3],
      notes: 7 ~ ~ ~ ~ ~ ~ ~ 9 ~ ~ ~ | 8 ~ ~ ~ ~ ~ 7 ~ 5 ~ ~ ~ | 4 ~ ~ ~ ~ ~ 5 ~ 7 ~ ~ ~ | 6 ~ ~ ~ ~ ~ ~ ~ . . . .}
    climax: {instrument: chime, volume: 0.41, pan: 0.2, sections: [4],
      notes: 10 8 7 5 7 8 10 ~ 8 ~ 7 ~ | 9 7 5 4 5 7 9 ~ 7 ~ 5 ~ | 8 7 5 3 5 7 8 ~ 7 ~ 5 ~ | 6 8 6 3 6 8 6 ~ 4 ~ 3 ~}
    descant: {instrument: ocarina, volume: 0.22, pan: -0.35, sections: [5, 6],
      notes: 8 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ | 8 ~ ~ ~ ~ ~ ~ ~ 7 ~ ~ ~ | 9 ~ ~ ~ ~ ~ ~ ~ 7 ~ ~ ~ | 8 ~ ~ ~ ~ ~ ~ ~ ~ ~ . .}
    bass: {instrument: bass, octave: -2, volume: 0.78, sections: [1, 2, 5, 6],
      notes: 0 . . . . . . . . . . . | 0 . . . . . . . 5 . . . | -1 . . . . . . . . . . . | 0 . . . . . . . 5 . . .}
    bass_bridge: {instrument: bass, octave: -2, volume: 1.00, sections: [3],
      notes: -1 . . . . . . . . . . . | 0 . . . . . . . . . . . | -1 . . . . . . . . . . . | -2 . . . . . . . . . . .}
    bass_climax: {instrument: bass, octave: -2, volume: 0.58, sections: [4],
      notes: 0 . . . 5 . . . 0 . . . | -1 . . . 4 . . . -1 . . . | 0 . . . 5 . . . 0 . . . | -2 . . . 3 . . . -2 . . .}
    chords: {instrument: koto, octave: -1, volume: 0.76, pan: -0.4, sections: [1, 2, 5, 6],
      notes: . . . . 3 . . . 5 . . . | . . . . 3 . . . 5 . . . | . . . . 2 . . . 4 . . . | . . . . 3 . . . 5 . . .}
    chords_bridge: {instrument: koto, octave: -1, volume: 0.52, pan: -0.4, sections: [3],
      notes: -1 . 2 . 4 . 7 . 4 . 2 . | 0 . 3 . 5 . 8 . 5 . 3 . | -1 . 2 . 4 . 7 . 4 . 2 . | -2 . 1 . 3 . 6 . 3 . 1 .}
    chords_climax: {instrument: koto, octave: -1, volume: 0.64, pan: -0.4, sections: [4],
      notes: . . . . 5 . 5 . 5 . . . | . . . . 4 . 4 . 4 . . . | . . . . 5 . 5 . 5 . . . | . . . . 3 . 3 . 3 . . .}
    drum: {instrument: taiko, octave: -2, volume: 0.76, sections: [1, 2, 4, 5, 6],
      notes: 0 . . . . . . . 3 . . . | 0 . . . . . 3 . 3 . 0 .}
    break: {instrument: hand_drum, volume: 0.50, sections: [3], notes: 0 . . . . . . . 0 . . .}
    bells: {instrument: shaker, volume: 0.14, pan: 0.45, sections: [1, 2, 4, 5, 6], notes: 2 . 0 0 2 . 0 . 2 . 0 .}
battle_frost_tense:
  extends: battle_frost
  step: 0.115
  root: 349.23
  tracks:
    drum: {sections: [], notes: 0 . 0 . 3 . 0 0 3 . 3 3}
    hurry: {instrument: tight_drum, volume: 0.26, pan: 0.3, notes: 2 0 0 2 0 0 2 0 0 2 0 0}

# A limping 7/8 in iwato, for biwa and horn.
battle_brimstone:
  suits: [sulphur, mansion, storm, gorge, moor]
  step: 0.118
  root: 246.94
  scale: [0, 1, 5, 6, 10]
  beat: 14
  steps: 336
  section: 56
  tracks:
    call: {instrument: biwa, volume: 0.97, pan: 0.2, sections: [1, 5],
      notes: 0 ~ 0 0 2 ~ 0 ~ 3 ~ 2 ~ 1 ~ | 0 ~ 0 0 2 ~ 4 ~ 5 ~ ~ ~ . . | 6 ~ 5 ~ 4 ~ 3 ~ 2 ~ 3 ~ 4 ~ | 2 ~ ~ ~ 1 ~ ~ ~ 2 ~ ~ ~ . .}
    answer: {instrument: biwa, volume: 1.00, pan: 0.2, sections: [2, 6],
      notes: 0 ~ 0 0 2 ~ 0 ~ 3 ~ 2 ~ 1 ~ | 0 ~ 0 0 2 ~ 4 ~ 5 ~ ~ ~ . . | 6 ~ 7 ~ 6 ~ 4 ~ 3 ~ 2 ~ 1 ~ | 0 ~ ~ ~ -1 ~ ~ ~ 0 ~ ~ ~ . .}
    bridge: {instrument: horn, volume: 0.46, pan: 0.2, sections: [3],
      notes: 2 ~ ~ ~ ~ ~ ~ ~ 4 ~ ~ ~ ~ ~ | 5 ~ ~ ~ ~ ~ ~ ~ 4 ~ 3 ~ 2 ~ | 3 ~ ~ ~ ~ ~ ~ ~ 6 ~ ~ ~ ~ ~ | 5 ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .}
    climax: {instrument: oboe, volume: 0.37, pan: 0.2, sections: [4],
      notes: 7 ~ ~ ~ 8 ~ 7 ~ 5 ~ ~ ~ ~ ~ | 6 ~ ~ ~ 7 ~ 6 ~ 4 ~ ~ ~ ~ ~ | 8 ~ ~ ~ 9 ~ 8 ~ 7 ~ 6 ~ 4 ~ | 5 ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .}
    descant: {instrument: oboe, volume: 0.21, pan: -0.35, sections: [6],
      notes: 5 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ | 7 ~ ~ ~ ~ ~ ~ ~ 9 ~ ~ ~ ~ ~ | 8 ~ ~ ~ ~ ~ ~ ~ 6 ~ ~ ~ ~ ~ | 5 ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .}
    bass: {instrument: bass, octave: -2, volume: 0.42, sections: [1, 2, 5, 6],
      notes: 0 . . . 0 . . . 5 . 0 . 0 . | 0 . . . 0 . . . 5 . 0 . 0 . | 1 . . . 1 . . . 6 . 1 . 1 . | 0 . . . 0 . . . 5 . 0 . 0 .}
    bass_bridge: {instrument: bass, octave: -2, volume: 0.46, sections: [3],
      notes: 2 . . . . . . . 2 . . . . . | 2 . . . . . . . 2 . . . . . | 3 . . . . . . . 3 . . . . . | 0 . . . . . . . 0 . . . . .}
    bass_climax: {instrument: bass, octave: -2, volume: 0.31, sections: [4],
      notes: 2 . 2 . 7 . 2 . 7 . 2 . 2 . | 1 . 1 . 6 . 1 . 6 . 1 . 1 . | 3 . 3 . 8 . 3 . 8 . 3 . 3 . | 0 . 0 . 5 . 0 . 5 . 0 . 0 .}
    chords_bridge: {instrument: biwa, octave: -1, volume: 0.45, pan: -0.4, sections: [3],
      notes: 2 . 7 . 2 . 7 . 2 . 7 . 7 . | 2 . 7 . 2 . 7 . 2 . 7 . 7 . | 3 . 8 . 3 . 8 . 3 . 8 . 8 . | 0 . 5 . 0 . 5 . 0 . 5 . 5 .}
    chords_climax: {instrument: biwa, octave: -1, volume: 0.40, pan: -0.4, sections: [4],
      notes: 2 2 7 . 2 2 7 . 2 2 7 . 7 . | 1 1 6 . 1 1 6 . 1 1 6 . 6 . | 3 3 8 . 3 3 8 . 3 3 8 . 8 . | 0 0 5 . 0 0 5 . 0 0 5 . 5 .}
    drum: {instrument: great_drum, octave: -2, volume: 0.40, sections: [1, 2, 4, 5, 6], notes: 2 . . . 2 . . . 5 . 2 . 2 .}
    break: {instrument: great_drum, octave: -2, volume: 0.53, sections: [3], notes: 0 . . . . . . . 0 . . . . .}
    snap: {instrument: tight_drum, volume: 0.24, pan: 0.45, notes: . . 2 . . . 2 . . . . 2 . 2}
    anvil: {instrument: hand_gong, octave: 1, volume: 0.66, pan: -0.45, sections: [2, 4, 6], notes: . . . . . . . . 0 . . . . .}
battle_brimstone_tense:
  extends: battle_brimstone
  step: 0.100
  root: 261.62
  tracks:
    drum: {sections: [], notes: 2 . 2 2 5 . 2 2 5 . 2 5 2 2}
    hurry: {instrument: tight_drum, volume: 0.16, pan: 0.3, notes: 2 0 2 0 2 0 2 0 2 0 2 0 2 0}

# A bouncing tune in the Ryukyu scale, for shamisen and clapping.
battle_islands:
  suits: [tidal, bath, pond, dusk, ford]
  step: 0.138
  root: 261.63
  scale: [0, 4, 5, 7, 11]
  swing: 0.33
  steps: 320
  section: 64
  tracks:
    call: {instrument: shamisen, volume: 0.98, pan: 0.2, sections: [1],
      notes: 0 ~ 1 2 3 ~ 3 ~ 4 ~ 5 ~ 4 ~ 3 ~ | 2 ~ 3 2 1 ~ 2 ~ 5 ~ ~ ~ 2 ~ . . | 3 ~ 4 5 6 ~ 5 ~ 4 ~ 3 ~ 4 ~ 2 ~ | 1 ~ 2 1 0 ~ 1 ~ 3 ~ ~ ~ . . . .}
    answer: {instrument: shamisen, volume: 1.00, pan: 0.2, sections: [2, 5],
      notes: 0 ~ 1 2 3 ~ 3 ~ 4 ~ 5 ~ 4 ~ 3 ~ | 2 ~ 3 2 1 ~ 2 ~ 5 ~ ~ ~ 2 ~ . . | 3 ~ 4 5 4 ~ 3 ~ 2 ~ 1 ~ 2 ~ -1 ~ | 0 ~ ~ 0 3 ~ 1 ~ 0 ~ ~ ~ . . . .}
    bridge: {instrument: ocarina, volume: 0.24, pan: 0.2, sections: [3],
      notes: 7 ~ ~ ~ ~ ~ 8 ~ 7 ~ ~ ~ 5 ~ ~ ~ | 6 ~ ~ ~ ~ ~ 7 ~ 6 ~ ~ ~ 3 ~ ~ ~ | 5 ~ ~ ~ 7 ~ ~ ~ 10 ~ ~ ~ 9 ~ 8 ~ | 9 ~ ~ ~ 8 ~ ~ ~ ~ ~ ~ ~ . . . .}
    climax: {instrument: xylophone, volume: 0.46, pan: 0.2, sections: [4],
      notes: 8 8 . 6 8 ~ 10 ~ 8 ~ 6 ~ 5 ~ . . | 7 7 . 5 7 ~ 10 ~ 7 ~ 6 ~ 5 ~ . . | 8 8 . 6 8 ~ 9 ~ 10 ~ 11 ~ 10 ~ 8 ~ | 9 ~ 8 ~ 7 ~ 6 ~ 4 ~ 3 ~ 2 ~ 1 ~}
    double: {instrument: ocarina, octave: 1, volume: 0.16, pan: -0.35, sections: [5],
      notes: 0 ~ 1 2 3 ~ 3 ~ 4 ~ 5 ~ 4 ~ 3 ~ | 2 ~ 3 2 1 ~ 2 ~ 5 ~ ~ ~ 2 ~ . . | 3 ~ 4 5 4 ~ 3 ~ 2 ~ 1 ~ 2 ~ -1 ~ | 0 ~ ~ 0 3 ~ 1 ~ 0 ~ ~ ~ . . . .}
    bass: {instrument: bass, octave: -2, volume: 0.35, sections: [1, 2, 5],
      notes: 0 . . . . . . 0 5 . . . 0 . . . | 2 . . . . . . 2 7 . . . 2 . . . | 3 . . . . . . 3 8 . . . 3 . . . | 0 . . . . . . 0 5 . . . 0 . . .}
    bass_bridge: {instrument: bass, octave: -2, volume: 0.33, sections: [3],
      notes: 2 . . . . . . . 2 . . . . . 7 . | 0 . . . . . . . 0 . . . . . 5 . | 2 . . . . . . . 2 . . . . . 7 . | 3 . . . . . . . 3 . . . . . 8 .}
    bass_climax: {instrument: bass, octave: -2, volume: 0.32, sections: [4],
      notes: 0 . . 0 . . 5 . 0 . . 0 . . 5 . | 2 . . 2 . . 7 . 2 . . 2 . . 7 . | 0 . . 0 . . 5 . 0 . . 0 . . 5 . | 3 . . 3 . . 8 . 3 . . 3 . . 8 .}
    chords: {instrument: koto, octave: -1, volume: 0.41, pan: -0.4, sections: [1, 2, 5],
      notes: . . 5 . . . 5 . . . 5 . . . 5 3 | . . 7 . . . 7 . . . 7 . . . 7 5 | . . 8 . . . 8 . . . 8 . . . 8 6 | . . 5 . . . 5 . . . 5 . . . 5 3}
    chords_bridge: {instrument: koto, octave: -1, volume: 0.29, pan: -0.4, sections: [3],
      notes: 2 . 5 7 . 5 7 . 2 . 5 7 . 5 7 . | 0 . 3 5 . 3 5 . 0 . 3 5 . 3 5 . | 2 . 5 7 . 5 7 . 2 . 5 7 . 5 7 . | 3 . 6 8 . 6 8 . 3 . 6 8 . 6 8 .}
    chords_climax: {instrument: koto, octave: -1, volume: 0.46, pan: -0.4, sections: [4],
      notes: . . 5 . . . 5 . . . 5 . . . 5 . | . . 7 . . . 7 . . . 7 . . . 7 . | . . 5 . . . 5 . . . 5 . . . 5 . | . . 8 . . . 8 . . . 8 . . . 8 .}
    drum: {instrument: taiko, octave: -2, volume: 0.53, sections: [1, 2, 4, 5], notes: 2 . . . . . 2 . 2 . . . . . . 2}
    hand: {instrument: hand_drum, volume: 0.23, pan: -0.45, sections: [2, 3, 5], notes: . . 0 . . 0 3 . . . 0 . 3 . 0 .}
    hands: {instrument: hands, volume: 0.24, pan: 0.45, sections: [1, 2, 4, 5],
      notes: . . . . 0 . . . . . . . 0 . . . | . . . . 0 . . . . . . 0 0 . 0 .}
battle_islands_tense:
  extends: battle_islands
  step: 0.117
  root: 277.19
  tracks:
    drum: {sections: [], notes: 2 . . 2 5 . 2 . 2 . . 2 5 . 5 2}
    hurry: {instrument: tight_drum, volume: 0.16, pan: 0.3, notes: 2 0 2 0 2 0 2 0 2 0 2 0 2 0 2 0}

# A chase in the min'yo scale, for a fast shamisen.
battle_gallop:
  suits: [rooftops, avalanche, rapids, gorge, pagoda, headland, highway]
  step: 0.1
  root: 277.18
  scale: [0, 3, 5, 7, 10]
  steps: 384
  section: 64
  tracks:
    call: {instrument: shamisen, volume: 1.00, pan: 0.2, sections: [1, 5],
      notes: 5 ~ 5 5 3 ~ 5 ~ 6 5 4 3 4 ~ 5 ~ | 4 ~ 4 4 2 ~ 4 ~ 5 4 3 2 3 ~ . . | 2 ~ 2 3 4 ~ 5 ~ 7 6 5 4 5 ~ 4 ~ | 3 ~ 3 3 3 ~ 1 2 3 ~ ~ ~ . . 3 4}
    answer: {instrument: shamisen, volume: 1.00, pan: 0.2, sections: [2, 6],
      notes: 5 ~ 5 5 3 ~ 5 ~ 6 5 4 3 4 ~ 5 ~ | 4 ~ 4 4 2 ~ 4 ~ 5 4 3 2 3 ~ . . | 7 ~ 7 7 8 ~ 7 ~ 6 5 4 3 2 ~ 1 ~ | 0 ~ 0 0 0 ~ -1 ~ 0 ~ ~ ~ . . . .}
    bridge: {instrument: flute, volume: 0.34, pan: 0.2, sections: [3],
      notes: 6 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ 7 ~ 8 ~ | 9 ~ ~ ~ ~ ~ ~ ~ 7 ~ ~ ~ ~ ~ ~ ~ | 8 ~ ~ ~ ~ ~ 7 ~ 6 ~ ~ ~ 5 ~ ~ ~ | 3 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .}
    climax: {instrument: shamisen, volume: 0.76, pan: 0.2, sections: [4],
      notes: 5 0 0 6 0 0 5 0 8 0 0 7 0 0 6 5 | 6 1 1 8 1 1 6 1 9 1 1 8 1 1 7 6 | 7 2 2 9 2 2 7 2 10 2 2 9 2 2 8 7 | 8 8 7 7 6 6 5 5 4 4 3 3 2 2 3 4}
    descant: {instrument: flute, volume: 0.19, pan: -0.35, sections: [5, 6],
      notes: 8 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ 10 ~ ~ ~ | 9 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ 7 ~ ~ ~ | 7 ~ ~ ~ ~ ~ ~ ~ 9 ~ ~ ~ 7 ~ ~ ~ | 8 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .}
    bass: {instrument: bass, octave: -2, volume: 0.27, sections: [1, 2, 5, 6],
      notes: 0 . 0 0 0 . 0 0 0 . 0 0 5 . 0 0 | -1 . -1 -1 -1 . -1 -1 -1 . -1 -1 4 . -1 -1 | 2 . 2 2 2 . 2 2 2 . 2 2 7 . 2 2 | 0 . 0 0 0 . 0 0 0 . 0 0 5 . 0 0}
    bass_bridge: {instrument: bass, octave: -2, volume: 0.52, sections: [3],
      notes: 1 . . . . . 1 . 1 . . . . . . . | -1 . . . . . -1 . -1 . . . . . . . | 1 . . . . . 1 . 1 . . . . . . . | -2 . . . . . -2 . -2 . . . . . . .}
    bass_climax: {instrument: bass, octave: -2, volume: 0.41, sections: [4],
      notes: 0 . . 0 . . 0 . 0 . . 0 . . 0 . | 1 . . 1 . . 1 . 1 . . 1 . . 1 . | 2 . . 2 . . 2 . 2 . . 2 . . 2 . | 3 . . 3 . . 3 . 3 . . 3 . . 3 .}
    chords_bridge: {instrument: koto, octave: -1, volume: 0.35, pan: -0.4, sections: [3],
      notes: 1 . 4 . 6 . 4 . 1 . 4 . 6 . 9 . | -1 . 2 . 4 . 2 . -1 . 2 . 4 . 7 . | 1 . 4 . 6 . 4 . 1 . 4 . 6 . 9 . | -2 . 1 . 3 . 1 . -2 . 1 . 3 . 6 .}
    drum: {instrument: taiko, octave: -2, volume: 0.51, sections: [1, 2, 4, 5, 6], notes: 0 . . . 3 . . . 0 . 0 . 3 . . .}
    break: {instrument: great_drum, octave: -2, volume: 0.48, sections: [3], notes: 0 . . . . . . . . . . . 0 . 0 .}
    hooves: {instrument: clappers, octave: -1, volume: 0.17, pan: 0.45, sections: [1, 2, 3, 5, 6], notes: 3 . 0 1 3 . 0 1 3 . 0 1 3 . 0 1}
    snap: {instrument: tight_drum, volume: 0.14, pan: -0.45, sections: [4], notes: 2 0 0 2 0 0 2 0 2 0 0 2 0 0 2 2}
battle_gallop_tense:
  extends: battle_gallop
  step: 0.085
  root: 293.66
  tracks:
    drum: {sections: [], notes: 0 . 0 0 3 . 0 0 0 . 0 0 3 . 3 3}
    hurry: {instrument: tight_drum, volume: 0.18, pan: 0.3, notes: 2 0 2 0 2 0 2 0 2 0 2 0 2 0 2 0}

# A procession in the Mixolydian mode, for oboe and mouth organ.
battle_court:
  suits: [gates, belfry, pagoda, tidal, night, temples, grove, palace]
  step: 0.148
  root: 329.63
  scale: [0, 2, 4, 5, 7, 9, 10]
  steps: 256
  section: 64
  tracks:
    call: {instrument: oboe, volume: 0.60, pan: 0.2, sections: [1],
      notes: 4 ~ ~ ~ ~ ~ 5 ~ 4 ~ ~ ~ 1 ~ 2 ~ | 3 ~ ~ ~ ~ ~ 5 ~ 6 ~ ~ ~ 5 ~ ~ ~ | 4 ~ ~ ~ 7 ~ ~ ~ 8 ~ ~ 7 6 ~ 5 ~ | 4 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .}
    answer: {instrument: oboe, volume: 0.61, pan: 0.2, sections: [2],
      notes: 4 ~ ~ ~ ~ ~ 5 ~ 4 ~ ~ ~ 1 ~ 2 ~ | 3 ~ ~ ~ ~ ~ 5 ~ 6 ~ ~ ~ 5 ~ ~ ~ | 8 ~ ~ ~ 6 ~ 5 ~ 4 ~ ~ 3 1 ~ ~ ~ | 0 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .}
    bridge: {instrument: koto, volume: 1.00, pan: 0.2, sections: [3],
      notes: 5 7 9 ~ 8 7 5 ~ 7 ~ 5 4 2 ~ ~ ~ | 3 5 7 ~ 8 7 5 ~ 3 ~ 5 7 10 ~ ~ ~ | 8 7 5 ~ 8 7 5 ~ 3 ~ 1 3 5 ~ ~ ~ | 6 5 3 ~ 1 ~ 3 ~ 6 ~ ~ ~ . . . .}
    climax: {instrument: flute, volume: 0.47, pan: 0.2, sections: [4],
      notes: 7 ~ ~ ~ 9 ~ 11 ~ ~ ~ ~ ~ 9 ~ 8 ~ | 10 ~ ~ ~ 8 ~ 6 ~ ~ ~ ~ ~ 8 ~ 10 ~ | 12 ~ ~ ~ ~ ~ 11 ~ 10 ~ ~ ~ 7 ~ ~ ~ | 8 ~ ~ ~ ~ ~ ~ ~ 6 ~ 5 ~ 4 ~ ~ ~}
    bass: {instrument: bass, octave: -2, volume: 0.67, sections: [1, 2],
      notes: 0 . . . . . 0 . 4 . . . 0 . . . | 3 . . . . . 3 . 7 . . . 3 . . . | 1 . . . . . 1 . 5 . . . 1 . . . | 0 . . . . . 0 . 4 . . . 0 . . .}
    bass_bridge: {instrument: bass, octave: -2, volume: 0.45, sections: [3],
      notes: -2 . . . 2 . . . 5 . . . 2 . . . | 3 . . . 7 . . . 10 . . . 7 . . . | 1 . . . 5 . . . 8 . . . 5 . . . | -1 . . . 3 . . . 6 . . . 3 . . .}
    bass_climax: {instrument: bass, octave: -2, volume: 0.45, sections: [4],
      notes: 0 . 0 . 4 . 0 . 7 . 0 . 4 . 0 . | -1 . -1 . 3 . -1 . 6 . -1 . 3 . -1 . | 3 . 3 . 7 . 3 . 10 . 3 . 7 . 3 . | 4 . 4 . 8 . 4 . 11 . 4 . 8 . 4 .}
    chords: {instrument: sho, volume: 0.33, pan: -0.4, sections: [1, 2],
      notes: 0 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ | 3 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ | 1 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ | 0 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~}
    chords_climax: {instrument: sho, volume: 0.33, pan: -0.4, sections: [4],
      notes: 0 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ | -1 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ | 3 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ | 4 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~}
    drum: {instrument: great_drum, octave: -2, volume: 0.80, sections: [1, 2, 4], notes: 0 . . . . . . 0 0 . . . 4 . . .}
    hand: {instrument: hand_drum, volume: 0.38, pan: -0.45, sections: [2, 3, 4], notes: . . 0 . 4 . . 0 . . 0 . 4 . 0 0}
    roll: {instrument: tight_drum, octave: 1, volume: 0.32, pan: 0.45, sections: [1, 2, 4], notes: 0 . . . 0 . . . 0 . 0 . 0 0 0 0}
    gong: {instrument: hand_gong, octave: 1, volume: 0.55, pan: -0.45, sections: [3, 4], notes: 4 . . . . . . . 4 . 4 . . . . .}
battle_court_tense:
  extends: battle_court
  step: 0.126
  root: 349.23
  tracks:
    drum: {sections: [], notes: 0 . 0 0 4 . 0 . 0 . 0 0 4 . 4 4}
    hurry: {instrument: tight_drum, volume: 0.30, pan: 0.3, notes: 2 0 2 0 2 0 2 0 2 0 2 0 2 0 2 0}

# On tiptoe in 5/4, in insen, for xylophone and flute.
battle_shadows:
  suits: [mansion, night, mist, tea, archive]
  step: 0.185
  root: 220
  scale: [0, 1, 5, 7, 10]
  beat: 10
  steps: 200
  section: 40
  tracks:
    call: {instrument: xylophone, volume: 0.81, pan: 0.2, sections: [1],
      notes: 5 . 3 5 . 6 5 . 3 . | 4 . 2 4 . 5 4 ~ . . | 6 . 4 6 . 7 6 5 4 2 | 3 ~ ~ . . . 2 3 4 .}
    answer: {instrument: xylophone, volume: 0.89, pan: 0.2, sections: [2, 5],
      notes: 5 . 3 5 . 6 5 . 3 . | 4 . 2 4 . 5 4 ~ . . | 7 . 6 4 . 2 1 . 2 1 | 0 ~ ~ . . . 0 . . .}
    bridge: {instrument: flute, volume: 0.34, pan: 0.2, sections: [3],
      notes: 7 ~ ~ ~ ~ ~ 9 ~ 10 ~ | 11 ~ ~ 10 ~ ~ 9 ~ ~ ~ | 7 ~ ~ ~ ~ ~ 6 ~ 7 ~ | 5 ~ ~ ~ ~ ~ ~ ~ . .}
    climax: {instrument: biwa, volume: 1.00, pan: 0.2, sections: [4],
      notes: 2 2 4 5 5 4 7 ~ 5 ~ | 1 1 2 4 4 2 6 ~ 4 ~ | 2 2 4 5 5 7 9 ~ 7 ~ | 8 7 6 5 4 3 2 1 0 .}
    descant: {instrument: flute, volume: 0.19, pan: -0.35, sections: [5],
      notes: 8 ~ ~ ~ ~ ~ 10 ~ ~ ~ | 9 ~ ~ ~ ~ ~ ~ ~ 7 ~ | 11 ~ ~ ~ ~ ~ 9 ~ ~ ~ | 10 ~ ~ ~ ~ ~ ~ . . .}
    bass: {instrument: bass, octave: -1, volume: 0.48, sections: [1, 2, 5],
      notes: 0 . . 0 . . -5 . 0 . | -1 . . -1 . . -6 . -1 . | 1 . . 1 . . -4 . 1 . | 0 . . 0 . . -5 . 0 .}
    bass_bridge: {instrument: bass, octave: -1, volume: 0.51, sections: [3],
      notes: 2 . . . . . -3 . . . | 1 . . . . . -4 . . . | -1 . . . . . -6 . . . | 0 . . . . . -5 . . .}
    bass_climax: {instrument: bass, octave: -1, volume: 0.41, sections: [4],
      notes: -3 . 2 -3 . 2 -3 . 2 . | -4 . 1 -4 . 1 -4 . 1 . | -3 . 2 -3 . 2 -3 . 2 . | -5 . 0 -5 . 0 -5 . 0 .}
    chords_bridge: {instrument: koto, volume: 0.50, pan: -0.4, sections: [3],
      notes: 2 . . 7 . . 5 . 2 . | 1 . . 6 . . 4 . 1 . | -1 . . 4 . . 2 . -1 . | 0 . . 5 . . 3 . 0 .}
    drum: {instrument: taiko, octave: -2, volume: 0.75, sections: [1, 2, 4, 5], notes: 2 . . 2 . . . . 5 .}
    hand: {instrument: hand_drum, volume: 0.35, pan: -0.45, sections: [2, 3, 4], notes: . . 3 . . 3 0 . . 0}
    brush: {instrument: shaker, volume: 0.12, pan: 0.45, notes: 2 . 0 2 . 0 2 0 2 0}
battle_shadows_tense:
  extends: battle_shadows
  step: 0.157
  root: 233.08
  tracks:
    drum: {sections: [], notes: 2 . 2 2 . 2 5 2 5 2}
    hurry: {instrument: tight_drum, volume: 0.25, pan: 0.3, notes: 2 0 2 0 2 0 2 0 2 0}

# A working tune in 9/8, in the major pentatonic, for xylophone.
battle_wheel:
  suits: [mill, cedar, harvest, rain, village]
  step: 0.162
  root: 349.23
  scale: [0, 2, 4, 7, 9]
  beat: 3
  steps: 216
  section: 36
  tracks:
    call: {instrument: xylophone, volume: 0.98, pan: 0.2, sections: [1, 5],
      notes: 3 2 3 5 ~ 3 2 1 0 | 4 3 4 5 ~ 4 2 ~ ~ | 1 2 3 4 3 2 1 2 4 | 3 ~ ~ 2 ~ ~ . 1 2}
    answer: {instrument: xylophone, volume: 1.00, pan: 0.2, sections: [2, 6],
      notes: 3 2 3 5 ~ 3 2 1 0 | 4 3 4 5 ~ 4 2 ~ ~ | 6 5 4 3 4 3 1 2 1 | 0 ~ ~ 5 ~ ~ . . .}
    bridge: {instrument: fiddle, volume: 0.63, pan: 0.2, sections: [3],
      notes: 4 ~ ~ ~ ~ ~ 5 ~ 6 | 7 ~ ~ 5 ~ ~ 3 ~ ~ | 4 ~ ~ 6 ~ ~ 5 ~ 4 | 3 ~ ~ ~ ~ ~ ~ . .}
    climax: {instrument: fife, volume: 0.66, pan: 0.2, sections: [4],
      notes: 7 ~ 8 7 ~ 5 3 ~ 5 | 7 ~ 9 7 ~ 5 4 ~ ~ | 6 ~ 7 6 ~ 4 1 ~ 4 | 6 5 4 3 ~ ~ . . .}
    double: {instrument: fiddle, volume: 0.45, pan: -0.35, sections: [6],
      notes: 3 2 3 5 ~ 3 2 1 0 | 4 3 4 5 ~ 4 2 ~ ~ | 6 5 4 3 4 3 1 2 1 | 0 ~ ~ 5 ~ ~ . . .}
    bass: {instrument: bass, octave: -2, volume: 0.61, sections: [1, 2, 5, 6],
      notes: 0 . . 5 . . 3 . . | -1 . . 4 . . 2 . . | -2 . . 3 . . 1 . . | 0 . . 5 . . 3 . .}
    bass_bridge: {instrument: bass, octave: -2, volume: 0.59, sections: [3],
      notes: -1 . . . . . 4 . . | 0 . . . . . 5 . . | 1 . . . . . 6 . . | -2 . . . . . 3 . .}
    bass_climax: {instrument: bass, octave: -2, volume: 0.54, sections: [4],
      notes: 0 . 0 5 . . 0 . 5 | -1 . -1 4 . . -1 . 4 | 1 . 1 6 . . 1 . 6 | -2 . -2 3 . . -2 . 3}
    chords: {instrument: koto, octave: -1, volume: 0.88, pan: -0.4, sections: [1, 2, 5, 6],
      notes: . . 5 . . 5 . . 5 | . . 4 . . 4 . . 4 | . . 3 . . 3 . . 3 | . . 5 . . 5 . . 5}
    chords_bridge: {instrument: koto, octave: -1, volume: 0.49, pan: -0.4, sections: [3],
      notes: -1 2 4 2 4 7 4 2 4 | 0 3 5 3 5 8 5 3 5 | 1 4 6 4 6 9 6 4 6 | -2 1 3 1 3 6 3 1 3}
    chords_climax: {instrument: koto, octave: -1, volume: 0.65, pan: -0.4, sections: [4],
      notes: . 3 5 . 3 5 . 3 5 | . 2 4 . 2 4 . 2 4 | . 4 6 . 4 6 . 4 6 | . 1 3 . 1 3 . 1 3}
    drum: {instrument: taiko, octave: -2, volume: 0.94, sections: [1, 2, 4, 5, 6], notes: 0 . . . . 3 0 . .}
    cogs: {instrument: clappers, octave: -1, volume: 0.32, pan: -0.45, notes: 0 . 2 3 . 2 3 2 .}
    shaker: {instrument: shaker, volume: 0.15, pan: 0.45, sections: [2, 4, 6], notes: 0 0 0 0 0 0 0 0 0}
battle_wheel_tense:
  extends: battle_wheel
  step: 0.138
  root: 370.00
  tracks:
    drum: {sections: [], notes: 0 . 0 3 . 0 3 3 0}
    hurry: {instrument: tight_drum, volume: 0.35, pan: 0.3, notes: 2 0 0 2 0 0 2 0 0}

# War drums in threes and twos, in the minor, for horns.
battle_thunder:
  suits: [storm, dohyo, warships, snow, cedar, tourney, grove]
  step: 0.116
  root: 196
  scale: [0, 2, 3, 5, 7, 8, 10]
  beat: 8
  steps: 320
  section: 64
  tracks:
    call: {instrument: horn, volume: 0.56, pan: 0.2, sections: [1],
      notes: 0 ~ ~ 0 ~ ~ 4 ~ 4 ~ ~ ~ 3 ~ 2 ~ | 2 ~ ~ 2 ~ ~ 5 ~ 5 ~ ~ ~ 4 ~ 2 ~ | 3 ~ ~ 3 ~ ~ 6 ~ 8 ~ 7 ~ 6 ~ 3 ~ | 4 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .}
    answer: {instrument: horn, volume: 0.59, pan: 0.2, sections: [2, 5],
      notes: 0 ~ ~ 0 ~ ~ 4 ~ 4 ~ ~ ~ 3 ~ 2 ~ | 2 ~ ~ 2 ~ ~ 5 ~ 5 ~ ~ ~ 4 ~ 2 ~ | 6 ~ ~ 8 ~ ~ 6 ~ 3 ~ ~ 2 ~ ~ 1 ~ | 0 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .}
    bridge: {instrument: biwa, volume: 1.00, pan: 0.2, sections: [3],
      notes: 7 7 . 7 . . 9 ~ 7 ~ . . . . . . | 7 7 . 7 . . 11 ~ 9 ~ . . . . . . | 10 10 . 10 . . 12 ~ 10 ~ 9 ~ 7 ~ . . | 11 11 . 11 . . 8 ~ 11 ~ . . . . . .}
    climax: {instrument: fiddle, volume: 0.37, pan: 0.2, sections: [4],
      notes: 12 ~ ~ ~ ~ ~ 11 ~ 9 ~ ~ ~ ~ ~ 7 ~ | 13 ~ ~ ~ ~ ~ 11 ~ 9 ~ ~ ~ ~ ~ ~ ~ | 10 ~ ~ ~ ~ ~ 11 ~ 13 ~ ~ ~ 12 ~ 10 ~ | 11 ~ ~ ~ ~ ~ ~ ~ 8 ~ ~ ~ 6 ~ ~ ~}
    double: {instrument: fife, octave: 2, volume: 0.21, pan: -0.35, sections: [5],
      notes: 0 ~ ~ 0 ~ ~ 4 ~ 4 ~ ~ ~ 3 ~ 2 ~ | 2 ~ ~ 2 ~ ~ 5 ~ 5 ~ ~ ~ 4 ~ 2 ~ | 6 ~ ~ 8 ~ ~ 6 ~ 3 ~ ~ 2 ~ ~ 1 ~ | 0 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . .}
    bass: {instrument: bass, octave: -1, volume: 0.36, sections: [1, 2, 5],
      notes: 0 . . 0 . . 0 . 0 . . 0 . . 0 . | -2 . . -2 . . -2 . -2 . . -2 . . -2 . | -1 . . -1 . . -1 . -1 . . -1 . . -1 . | 0 . . 0 . . 0 . 0 . . 0 . . 0 .}
    bass_bridge: {instrument: bass, octave: -1, volume: 0.52, sections: [3],
      notes: 0 . . . . . . . . . . . . . . . | 0 . . . . . . . . . . . . . . . | 3 . . . . . . . . . . . . . . . | 4 . . . . . . . . . . . . . . .}
    bass_climax: {instrument: bass, octave: -1, volume: 0.28, sections: [4],
      notes: -2 . -2 -2 . -2 -2 . -2 . -2 -2 . -2 2 . | 2 . 2 2 . 2 2 . 2 . 2 2 . 2 6 . | -1 . -1 -1 . -1 -1 . -1 . -1 -1 . -1 3 . | -3 . -3 -3 . -3 -3 . -3 . -3 -3 . -3 1 .}
    chords: {instrument: shamisen, volume: 0.43, pan: -0.4, sections: [1, 2, 5],
      notes: 0 . 4 0 . 4 0 4 0 . 4 0 . 4 7 4 | -2 . 2 -2 . 2 -2 2 -2 . 2 -2 . 2 5 2 | -1 . 3 -1 . 3 -1 3 -1 . 3 -1 . 3 6 3 | 0 . 4 0 . 4 0 4 0 . 4 0 . 4 7 4}
    chords_climax: {instrument: shamisen, volume: 0.38, pan: -0.4, sections: [4],
      notes: -2 0 2 5 2 0 -2 0 2 5 2 0 -2 0 2 0 | 2 4 6 9 6 4 2 4 6 9 6 4 2 4 6 4 | -1 1 3 6 3 1 -1 1 3 6 3 1 -1 1 3 1 | -3 -1 1 4 1 -1 -3 -1 1 4 1 -1 -3 -1 1 -1}
    drum: {instrument: great_drum, octave: -2, volume: 0.40, sections: [1, 2, 4, 5], notes: 4 . . 4 . . 7 . 4 . . 4 . . 7 7}
    break: {instrument: taiko, octave: -1, volume: 0.26, sections: [3], notes: 0 . . 0 . . . . . . 4 4 2 2 0 0}
    snap: {instrument: tight_drum, octave: 1, volume: 0.25, pan: 0.45, sections: [2, 4, 5], notes: . . 0 . . 0 . 0 . . 0 . . 0 . .}
battle_thunder_tense:
  extends: battle_thunder
  step: 0.099
  root: 207.65
  tracks:
    drum: {sections: [], notes: 4 . 4 4 . 4 7 7 4 . 4 4 . 7 7 7}
    hurry: {instrument: tight_drum, volume: 0.19, pan: 0.3, notes: 2 0 2 0 2 0 2 0 2 0 2 0 2 0 2 0}

# A swaggering entrance in kumoi, for koto, clappers and hand drum.
battle_curtain:
  suits: [stage, tea, mansion, gates, palace]
  step: 0.11
  root: 311.13
  scale: [0, 2, 3, 7, 9]
  steps: 384
  section: 64
  tracks:
    call: {instrument: koto, volume: 0.90, pan: 0.2, sections: [1, 5],
      notes: . . 3 4 5 ~ 3 ~ 2 ~ ~ 1 0 ~ . . | . . 4 5 6 ~ 4 ~ 7 ~ ~ 6 4 ~ . . | 8 ~ . 8 6 ~ . 6 4 ~ 3 ~ 1 ~ 2 ~ | 3 ~ . . 3 ~ . . 3 ~ ~ ~ . . . .}
    answer: {instrument: koto, volume: 0.85, pan: 0.2, sections: [2, 6],
      notes: . . 3 4 5 ~ 3 ~ 2 ~ ~ 1 0 ~ . . | . . 4 5 6 ~ 4 ~ 7 ~ ~ 6 4 ~ . . | 8 7 6 5 6 5 4 3 4 3 2 1 2 ~ 1 ~ | 0 ~ . . -2 ~ . . 0 ~ ~ ~ . . . .}
    bridge: {instrument: fife, volume: 0.44, pan: 0.2, sections: [3],
      notes: 8 ~ ~ ~ ~ ~ ~ ~ ~ ~ 9 8 7 ~ ~ ~ | 6 ~ ~ ~ ~ ~ ~ ~ ~ ~ 7 6 4 ~ ~ ~ | 5 ~ ~ ~ 7 ~ ~ ~ 9 ~ ~ ~ 10 ~ ~ ~ | 11 ~ ~ ~ 8 ~ ~ ~ ~ ~ ~ ~ . . . .}
    climax: {instrument: oboe, volume: 0.55, pan: 0.2, sections: [4],
      notes: 5 ~ ~ 5 7 ~ 5 ~ 3 ~ . . . . . . | 6 ~ ~ 6 8 ~ 6 ~ 4 ~ . . . . . . | 7 ~ ~ 7 9 ~ 7 ~ 8 ~ ~ 8 10 ~ 8 ~ | 6 ~ 4 ~ 3 ~ ~ ~ ~ ~ ~ ~ . . . .}
    double: {instrument: shamisen, octave: -1, volume: 1.00, pan: -0.35, sections: [5],
      notes: . . 3 4 5 ~ 3 ~ 2 ~ ~ 1 0 ~ . . | . . 4 5 6 ~ 4 ~ 7 ~ ~ 6 4 ~ . . | 8 ~ . 8 6 ~ . 6 4 ~ 3 ~ 1 ~ 2 ~ | 3 ~ . . 3 ~ . . 3 ~ ~ ~ . . . .}
    double_answer: {instrument: shamisen, octave: -1, volume: 0.93, pan: -0.35, sections: [6],
      notes: . . 3 4 5 ~ 3 ~ 2 ~ ~ 1 0 ~ . . | . . 4 5 6 ~ 4 ~ 7 ~ ~ 6 4 ~ . . | 8 7 6 5 6 5 4 3 4 3 2 1 2 ~ 1 ~ | 0 ~ . . -2 ~ . . 0 ~ ~ ~ . . . .}
    bass: {instrument: bass, octave: -2, volume: 0.44, sections: [1, 2, 5, 6],
      notes: 0 . . . 5 . . . 0 . . . 5 . 0 . | 1 . . . 6 . . . 1 . . . 6 . 1 . | -2 . . . 3 . . . -2 . . . 3 . -2 . | 0 . . . 5 . . . 0 . . . 5 . 0 .}
    bass_bridge: {instrument: bass, octave: -2, volume: 0.82, sections: [3],
      notes: 0 . . . . . . . . . . . . . . . | 1 . . . . . . . . . . . . . . . | 2 . . . . . . . . . . . . . . . | 3 . . . . . . . . . . . . . . .}
    bass_climax: {instrument: bass, octave: -2, volume: 0.39, sections: [4],
      notes: 0 . . 0 5 . 0 . 0 . 0 . 5 . 0 . | 1 . . 1 6 . 1 . 1 . 1 . 6 . 1 . | 2 . . 2 7 . 2 . 2 . 2 . 7 . 2 . | -2 . . -2 3 . -2 . -2 . -2 . 3 . -2 .}
    chords_bridge: {instrument: shamisen, octave: -1, volume: 0.63, pan: -0.4, sections: [3],
      notes: 5 5 5 5 5 5 5 5 5 . . . . . . . | 6 6 6 6 6 6 6 6 6 . . . . . . . | 7 7 7 7 7 7 7 7 7 . . . . . . . | 8 8 8 8 8 8 8 8 8 . . . . . . .}
    chords_climax: {instrument: shamisen, octave: -1, volume: 0.97, pan: -0.4, sections: [4],
      notes: . . . . . . . . . . 5 5 3 . 5 . | . . . . . . . . . . 6 6 4 . 6 . | . . . . . . . . . . 7 7 5 . 7 . | . . . . . . . . . . 3 3 1 . 3 .}
    drum: {instrument: taiko, octave: -2, volume: 0.75, sections: [1, 2, 4, 5, 6], notes: 0 . . . . . 0 . . . 0 . 3 . . .}
    hand: {instrument: hand_drum, volume: 0.31, pan: -0.45, notes: . . 3 . 0 . . . 3 . . 3 0 . . .}
    clappers: {instrument: clappers, volume: 0.28, pan: 0.45, sections: [2, 3, 6],
      notes: 0 . . . . . . . 0 . . . . . . . | 0 . . . . . 0 . . . . . 0 . . . | 0 . . . 0 . . . 0 . . 0 . . 0 . | 0 . 0 . 0 . 0 0 0 0 0 0 0 . . .}
battle_curtain_tense:
  extends: battle_curtain
  step: 0.093
  root: 329.63
  tracks:
    drum: {sections: [], notes: 0 . 0 . 3 . 0 0 . 0 0 . 3 . 3 3}
    hurry: {instrument: tight_drum, volume: 0.22, pan: 0.3, notes: 2 0 2 0 2 0 2 0 2 0 2 0 2 0 2 0}

# Two beats against three in the Lydian mode, for koto and ocarina.
battle_moon:
  suits: [pond, tea, mist, dusk, ford, belfry, frozen]
  step: 0.152
  root: 233.08
  scale: [0, 2, 4, 6, 7, 9, 11]
  beat: 6
  steps: 240
  section: 48
  tracks:
    call: {instrument: koto, volume: 1.00, pan: 0.2, sections: [1],
      notes: 4 ~ 7 9 ~ 7 8 ~ 7 ~ 4 ~ | 5 ~ 8 10 ~ 8 12 ~ 10 ~ 8 ~ | 11 ~ 9 6 ~ 9 8 ~ 6 ~ 5 ~ | 4 ~ ~ ~ ~ ~ 2 ~ 3 ~ 4 ~}
    answer: {instrument: koto, volume: 1.00, pan: 0.2, sections: [2, 5],
      notes: 4 ~ 7 9 ~ 7 8 ~ 7 ~ 4 ~ | 5 ~ 8 10 ~ 8 12 ~ 10 ~ 8 ~ | 11 ~ 13 11 ~ 8 6 ~ 5 ~ 6 ~ | 7 ~ ~ ~ ~ ~ 4 ~ 0 ~ ~ ~}
    bridge: {instrument: ocarina, volume: 0.42, pan: 0.2, sections: [3],
      notes: 9 ~ ~ ~ ~ ~ 12 ~ ~ ~ 11 ~ | 11 ~ ~ ~ ~ ~ 9 ~ 8 ~ 6 ~ | 7 ~ ~ ~ ~ ~ 9 ~ ~ ~ 12 ~ | 10 ~ ~ ~ 8 ~ ~ ~ ~ ~ . .}
    climax: {instrument: chime, volume: 0.46, pan: 0.2, sections: [4],
      notes: 14 11 9 14 11 9 13 ~ 11 ~ 9 ~ | 15 12 10 15 12 10 14 ~ 12 ~ 10 ~ | 16 13 11 16 13 11 15 ~ 13 ~ 11 ~ | 12 10 8 12 10 8 5 ~ 6 ~ 8 ~}
    descant: {instrument: ocarina, volume: 0.23, pan: -0.35, sections: [5],
      notes: 11 ~ ~ ~ ~ ~ 9 ~ ~ ~ ~ ~ | 12 ~ ~ ~ ~ ~ 10 ~ ~ ~ ~ ~ | 13 ~ ~ ~ ~ ~ 11 ~ ~ ~ ~ ~ | 11 ~ ~ ~ ~ ~ ~ ~ ~ ~ . .}
    bass: {instrument: bass, octave: -1, volume: 0.51, sections: [1, 2, 5],
      notes: 0 . . -3 . . 0 . . . -3 . | 1 . . -2 . . 1 . . . -2 . | 4 . . 1 . . 4 . . . 1 . | 0 . . -3 . . 0 . . . -3 .}
    bass_bridge: {instrument: bass, octave: -1, volume: 0.56, sections: [3],
      notes: -2 . . . . . -5 . . . . . | 2 . . . . . -1 . . . . . | -2 . . . . . -5 . . . . . | 1 . . . . . -2 . . . . .}
    bass_climax: {instrument: bass, octave: -1, volume: 0.45, sections: [4],
      notes: 0 . . 0 . . 0 . -3 . 0 . | 1 . . 1 . . 1 . -2 . 1 . | 2 . . 2 . . 2 . -1 . 2 . | 1 . . 1 . . 1 . -2 . 1 .}
    chords: {instrument: xylophone, volume: 0.46, pan: -0.4, sections: [1, 2, 5],
      notes: . 2 4 . 2 4 . 4 . 4 . 2 | . 3 5 . 3 5 . 5 . 5 . 3 | . 6 8 . 6 8 . 8 . 8 . 6 | . 2 4 . 2 4 . 4 . 4 . 2}
    chords_bridge: {instrument: xylophone, volume: 0.34, pan: -0.4, sections: [3],
      notes: -2 2 5 7 5 2 -2 2 5 2 0 2 | 2 6 9 11 9 6 2 6 9 6 4 6 | -2 2 5 7 5 2 -2 2 5 2 0 2 | 1 5 8 10 8 5 1 5 8 5 3 5}
    drum: {instrument: taiko, octave: -2, volume: 0.66, sections: [1, 2, 4, 5], notes: 4 . . 4 . . 7 . 4 . 7 .}
    hand: {instrument: hand_drum, volume: 0.40, pan: -0.45, sections: [2, 3, 4, 5], notes: . . 4 . . 4 . 0 . 4 . 0}
    shaker: {instrument: shaker, volume: 0.12, pan: 0.45, sections: [1, 2, 4, 5], notes: 2 0 0 2 0 0 2 0 2 0 2 0}
battle_moon_tense:
  extends: battle_moon
  step: 0.129
  root: 246.94
  tracks:
    drum: {sections: [], notes: 4 . 4 7 . 4 7 4 7 4 7 7}
    hurry: {instrument: tight_drum, volume: 0.29, pan: 0.3, notes: 2 0 0 2 0 0 2 0 0 2 0 0}
