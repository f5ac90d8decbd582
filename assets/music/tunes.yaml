# A number is a degree of the scale, '.' rests, '~' holds, and '|' is only for the eye.
# A track repeats until the tune's steps are filled.

menu:
  step: 0.3
  steps: 128
  root: 293.66
  scale: [0, 2, 5, 7, 9]   # yo
  tracks:
    koto:
      instrument: koto
      volume: 0.55
      pan: -0.35
      notes: >
        -5 -2 0 1 3 1 0 -2 | -5 -2 0 1 3 . 1 . | -6 -4 -1 0 2 0 -1 -4 | -6 -4 -1 0 2 . 0 . |
        -8 -5 -3 -1 0 -1 -3 -5 | -8 -5 -3 0 2 . 0 . | -7 -4 -2 -1 1 -1 -2 -4 | -7 -4 -2 1 3 2 1 -2
    flute:
      instrument: flute
      volume: 0.5
      pan: 0.3
      notes: >
        . . . . 3 ~ 4 ~ | 5 ~ ~ ~ ~ ~ 6 5 | 4 ~ ~ ~ 2 ~ 3 ~ | 4 ~ ~ ~ ~ ~ . . |
        2 ~ ~ 3 4 ~ 5 ~ | 4 ~ 3 ~ 2 ~ ~ ~ | 1 ~ ~ ~ 2 ~ 1 ~ | 3 ~ ~ ~ ~ ~ . . |
        . . . . 5 ~ 6 ~ | 8 ~ ~ ~ ~ ~ 7 6 | 5 ~ ~ 6 5 ~ 4 ~ | 2 ~ ~ ~ ~ ~ . . |
        4 ~ ~ 5 4 ~ 3 ~ | 2 ~ ~ ~ 0 ~ 2 ~ | 1 ~ ~ ~ ~ ~ -1 1 | 0 ~ ~ ~ ~ ~ . .
    drum: {instrument: taiko, octave: -2, volume: 0.45, notes: 0 . . . . . . . . . . . . . 0 .}
    block: {instrument: rim, volume: 0.12, pan: 0.5, notes: . . . . 0 . . . . . . . 0 . . 0}

battle_one:
  suits: [night, mist, pagoda, stage, sulphur]
  step: 0.112
  steps: 256
  section: 64
  root: 293.66
  scale: [0, 1, 5, 7, 8]   # in
  tracks:
    riff:
      instrument: shamisen
      octave: -1
      volume: 0.6
      pan: -0.3
      notes: >
        0 . 0 5 . 0 3 . 0 . 4 3 2 . 1 . | 0 . 0 5 . 0 3 . 5 . 6 5 4 . 3 . |
        2 . 2 7 . 2 5 . 2 . 6 5 4 . 2 . | 1 . 1 4 . 1 6 . 3 3 . 4 3 2 1 .
    flute:
      instrument: flute
      volume: 0.5
      pan: 0.3
      notes: >
        . . . . . . . . . . . . . . . . | . . . . . . . . . . . . . . . . |
        . . . . . . . . . . . . . . . . | . . . . . . . . . . . . 3 ~ 4 ~ |
        5 ~ ~ ~ ~ ~ 6 ~ 5 ~ 4 ~ 3 ~ ~ ~ | 5 ~ ~ ~ ~ ~ ~ ~ . . 3 ~ 5 ~ 6 ~ |
        7 ~ ~ ~ ~ ~ 8 ~ 7 ~ 6 ~ 5 ~ ~ ~ | 6 ~ ~ ~ 4 ~ ~ ~ 3 ~ ~ ~ ~ ~ . . |
        8 ~ ~ ~ ~ ~ 9 ~ 8 ~ 7 ~ 8 ~ ~ ~ | 10 ~ ~ ~ ~ ~ ~ ~ 9 ~ 8 ~ 7 ~ ~ ~ |
        9 ~ ~ ~ 7 ~ ~ ~ 6 ~ 5 ~ 7 ~ ~ ~ | 6 ~ ~ ~ ~ ~ 5 ~ 4 ~ ~ ~ 3 ~ ~ ~ |
        5 ~ . 5 ~ . 3 ~ 5 ~ 6 ~ 5 ~ . . | 8 ~ . 8 ~ . 7 ~ 6 ~ 5 ~ 3 ~ . . |
        4 ~ ~ ~ 5 ~ ~ ~ 7 ~ ~ ~ 6 ~ 5 ~ | 6 ~ ~ ~ ~ ~ ~ ~ 5 ~ ~ ~ ~ ~ . .
    bass:
      instrument: bass
      octave: -2
      volume: 0.4
      notes: >
        0 . . . . . 0 . . . . . 3 . . . | 0 . . . . . 0 . . . . . 0 . . . |
        2 . . . . . 2 . . . . . 4 . . . | 1 . . . . . 1 . 3 . . . 3 . . .
    drum: {instrument: taiko, octave: -2, volume: 0.6, notes: 0 . . 0 . . 2 . 0 . . . 3 . . . | 0 . . 0 . . 2 . 0 . 3 3 2 . 0 .}
    rim: {instrument: rim, volume: 0.2, pan: 0.45, notes: . . 0 . 2 . 0 0 . . 0 . 2 . 0 .}

battle_two:
  suits: [dusk, ford, rain, mill, cedar, gates]
  step: 0.125
  steps: 256
  section: 64
  root: 220
  scale: [0, 3, 5, 7, 10]   # min'yo
  tracks:
    riff:
      instrument: koto
      volume: 0.5
      pan: 0.35
      notes: >
        0 3 5 3 0 3 5 6 5 . 3 . 4 3 2 . | 0 3 5 3 0 3 5 6 7 . 6 . 5 . 4 . |
        -1 2 4 2 -1 2 4 5 4 . 2 . 3 2 1 . | -2 1 3 1 -2 1 3 4 3 . 2 . 1 . -1 .
    flute:
      instrument: flute
      octave: 1
      volume: 0.45
      pan: -0.3
      notes: >
        3 ~ ~ 4 5 ~ 3 ~ 2 ~ 3 ~ ~ ~ . . | 3 ~ ~ 4 5 ~ 6 ~ 5 ~ ~ ~ ~ ~ . . |
        4 ~ ~ 5 4 ~ 3 ~ 2 ~ ~ 3 2 ~ 1 ~ | 3 ~ ~ ~ 1 ~ 2 ~ 0 ~ ~ ~ ~ ~ . . |
        . . . . . . . . . . . . . . . . | . . . . . . . . . . . . . . . . |
        . . . . . . . . . . . . . . . . | . . . . . . . . . . 2 3 4 ~ 5 ~ |
        6 ~ ~ ~ 5 6 5 ~ 3 ~ ~ 4 5 ~ . . | 6 ~ ~ ~ 7 ~ 8 ~ 7 6 5 ~ ~ ~ . . |
        7 ~ ~ 6 7 ~ 6 ~ 4 ~ 5 ~ 4 ~ 2 ~ | 3 ~ ~ ~ ~ ~ 4 3 2 ~ 1 ~ 2 ~ . . |
        0 ~ . 0 1 ~ 2 ~ 3 ~ . 3 2 ~ . . | 0 ~ . 0 1 ~ 2 ~ 5 ~ . 4 3 ~ . . |
        4 ~ 3 ~ 2 ~ 4 ~ 3 ~ 2 ~ 1 ~ 2 ~ | 1 ~ ~ ~ -1 ~ ~ ~ 0 ~ ~ ~ ~ ~ . .
    bass:
      instrument: bass
      octave: -1
      volume: 0.4
      notes: >
        0 . . 0 . . -2 . 0 . . . -1 . . . | 0 . . 0 . . -2 . 0 . . . 1 . . . |
        -1 . . -1 . . -3 . -1 . . . -3 . . . | -2 . . -2 . . -2 . -2 . . . -1 . . .
    drum: {instrument: taiko, octave: -2, volume: 0.6, notes: 2 . . . 4 . . 2 2 . . . 4 . 4 . | 2 . . . 4 . . 2 2 . 5 4 . 4 2 .}
    rim: {instrument: rim, octave: 1, volume: 0.17, pan: -0.45, notes: 0 . 0 0 . . 0 .}

# For sudden death and the closing arena: faster, a semitone up, and all drums.
battle_one_tense:
  extends: battle_one
  step: 0.092
  root: 311.13
  tracks:
    drum: {notes: 0 . 0 2 0 . 3 2 0 . 0 2 3 3 2 2}
    rim: {notes: 2 0 0 0}

battle_two_tense:
  extends: battle_two
  step: 0.1
  root: 233.08
  tracks:
    drum: {notes: 2 . 2 4 2 . 5 4 2 . 2 4 5 5 4 4}
    rim: {notes: 2 0 0 0}

victory:
  step: 0.11
  steps: 24
  root: 293.66
  scale: [0, 2, 5, 7, 9]
  loops: false
  tracks:
    koto: {instrument: koto, volume: 0.7, pan: -0.3, notes: 0 1 2 3 4 5 6 7 8 . . 7 8 . . . 10 . . . . . . .}
    flute: {instrument: flute, volume: 0.6, pan: 0.3, notes: . . . . . . . . 8 ~ ~ 7 8 ~ 9 ~ 10 ~ ~ ~ ~ ~ ~ ~}
    drum: {instrument: taiko, octave: -2, notes: 0 . . . 0 . 2 2 0 . . 0 0 . 3 3 0 . . . . . . .}
    gong: {instrument: gong, octave: -1, volume: 0.5, notes: . . . . . . . . . . . . . . . . 0 . . . . . . .}

# The village by day. By night it has the battle tunes.
village_day:
  step: 0.19
  steps: 128
  root: 349.23
  scale: [0, 2, 5, 7, 9]   # yo
  tracks:
    riff:
      instrument: shamisen
      octave: -1
      volume: 0.45
      pan: -0.3
      notes: >
        0 . 3 3 1 . 3 . 0 . 3 4 3 . 1 . | 2 . 4 4 2 . 5 . 4 . 3 1 3 . . . |
        0 . 3 3 1 . 3 . 5 . 4 3 4 . 2 . | 1 . 3 1 -1 . 1 . 0 . -2 . 0 . . .
    flute:
      instrument: flute
      volume: 0.5
      pan: 0.3
      notes: >
        3 ~ 4 5 ~ ~ 4 3 4 ~ 3 1 0 ~ ~ . | 2 ~ 3 4 ~ ~ 5 6 5 ~ 4 ~ 3 ~ ~ . |
        5 ~ 6 8 ~ ~ 6 5 6 ~ 5 4 2 ~ 3 4 | 3 ~ 1 ~ 2 1 -1 ~ 0 ~ ~ ~ . . . . |
        . . . . . . . . . . . . . . . . | . . . . . . . . . . . . 3 ~ 4 ~ |
        5 ~ ~ 4 5 6 5 ~ 3 ~ ~ 4 2 ~ . . | 1 2 3 ~ 4 3 1 ~ 0 ~ ~ ~ ~ ~ . .
    drum: {instrument: taiko, octave: -2, volume: 0.4, notes: 0 . . . . . 3 . 0 . . . 3 . . .}
    block: {instrument: rim, volume: 0.15, pan: 0.5, notes: . . 0 . . . 2 0}
