# The journey's tunes. Three falling bell notes are heard in each.
# The ending takes up the vale's walking song and the peak's lullaby.

# A walking song in the ryo scale: verse, answer, a skipping turn, a clearing,
# the verse plucked, a view from the ridge, the answer again, and a rest.
journey_vale:
  step: 0.23
  steps: 512
  section: 64
  root: 349.23
  scale: [0, 2, 4, 7, 9]
  swing: 0.12
  tracks:
    verse: {instrument: flute, volume: 0.42, pan: 0.25, sections: [1],
      notes: 0 ~ ~ 1 2 ~ 3 ~ | 4 ~ ~ 3 2 ~ ~ ~ | 1 ~ ~ 2 1 ~ -1 ~ | -2 ~ ~ ~ ~ ~ . . |
        0 ~ ~ 1 2 ~ 3 ~ | 4 ~ 5 ~ 4 ~ 2 ~ | 3 ~ ~ 4 3 2 1 ~ | 2 ~ ~ ~ ~ ~ . .}
    answer: {instrument: flute, volume: 0.42, pan: 0.25, sections: [2, 7],
      notes: 0 ~ ~ 1 2 ~ 3 ~ | 4 ~ ~ 3 4 ~ 5 ~ | 6 ~ ~ 5 4 ~ 6 ~ | 3 ~ ~ ~ ~ ~ 3 4 |
        5 ~ ~ 4 3 ~ 2 ~ | 4 ~ ~ 3 2 ~ 0 ~ | 1 ~ ~ 2 1 ~ -1 ~ | 0 ~ ~ ~ ~ ~ . .}
    skip: {instrument: shamisen, volume: 0.85, pan: 0.25, sections: [3],
      notes: 4 . 4 2 4 . 5 . | 4 2 0 . -1 . . . | 3 . 3 2 3 . 5 . | 3 2 1 . 0 . . . |
        1 . 1 2 4 . 1 . | 2 . 2 3 4 . 5 . | 6 . 4 3 4 3 1 . | 3 . . . . . . .}
    skip_reply: {instrument: ocarina, volume: 0.24, pan: -0.3, sections: [3],
      notes: . . . . . . . . | . . . . . 5 4 ~ | . . . . . . . . | . . . . . 3 5 ~ |
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . 6 ~ 4 ~ 3 ~}
    clearing: {instrument: koto, volume: 0.65, pan: 0.2, sections: [4],
      notes: 5 . . . 3 . 2 . | . . . . . . 1 2 | 4 . . . 2 . 0 . | . . . . . . . . |
        1 . . 2 4 . 3 . | . . 1 . -1 . . . | -2 . -1 . 1 . . . | . . . . . . . .}
    plucked: {instrument: koto, volume: 0.8, pan: 0.25, sections: [5],
      notes: 0 . 0 1 2 . 3 . | 4 5 4 3 2 . . . | 1 . 1 2 1 0 -1 . | -2 . . -1 -2 . . . |
        0 . 0 1 2 . 3 . | 4 . 5 7 5 4 2 . | 3 . 3 4 3 2 1 . | 0 . . . . . . .}
    ridge: {instrument: flute, volume: 0.4, pan: 0.25, sections: [6],
      notes: 4 ~ ~ ~ 5 ~ 7 ~ | 6 ~ ~ ~ ~ ~ 5 4 | 3 ~ ~ 4 6 ~ 8 ~ | 7 ~ ~ ~ ~ ~ . . |
        7 ~ ~ 8 7 ~ 5 ~ | 6 ~ ~ 5 4 ~ ~ ~ | 3 ~ 4 ~ 6 ~ 4 ~ | 3 ~ ~ ~ ~ ~ . .}
    companion: {instrument: ocarina, volume: 0.17, pan: -0.35, sections: [7],
      notes: -2 ~ ~ ~ 0 ~ ~ ~ | 2 ~ ~ ~ 0 ~ 2 ~ | 4 ~ ~ ~ 1 ~ ~ ~ | 1 ~ ~ ~ ~ ~ . . |
        2 ~ ~ ~ 0 ~ ~ ~ | 0 ~ ~ ~ -1 ~ ~ ~ | -2 ~ ~ ~ ~ ~ ~ ~ | -3 ~ ~ ~ ~ ~ . .}
    bells: {instrument: chime, volume: 0.48, pan: 0.35, sections: [8],
      notes: 5 . . . 3 . . . | 0 . . . . . . . | . . . . . . . . | . . . . . . . . |
        6 . . . 4 . . . | 1 . . . . . . . | 3 . . . . . . . | . . . . . . . .}
    stroll: {instrument: koto, octave: -1, volume: 0.4, pan: -0.35, sections: [1, 2, 7],
      notes: 0 . 3 5 . 3 7 . | -1 . 2 4 . 2 5 . | 1 . 4 6 . 4 8 . | -2 . 1 3 . 1 6 . |
        0 . 3 5 . 3 7 . | -1 . 2 4 . 2 5 . | -2 . 1 3 . 1 6 . | 0 . 3 5 . 3 7 .}
    stroll_ridge: {instrument: koto, octave: -1, volume: 0.38, pan: -0.35, sections: [6],
      notes: -1 2 4 5 4 2 4 2 | 1 4 6 8 6 4 6 4 | -2 1 3 6 3 1 3 1 | 0 3 5 7 5 3 5 3 |
        -1 2 4 5 4 2 4 2 | 1 4 6 8 6 4 6 4 | -2 1 3 6 3 1 3 1 | -2 1 3 6 3 1 3 1}
    stroll_rest: {instrument: koto, octave: -1, volume: 0.42, pan: -0.35, sections: [4, 8],
      notes: 0 . 3 . . . . . | 0 . 3 . . . . . | -1 . 2 . . . . . | -1 . 2 . . . . . |
        1 . 4 . . . . . | -1 . 2 . . . . . | -2 . 1 . . . . . | -2 . 1 . . . . .}
    offbeat: {instrument: xylophone, octave: -1, volume: 0.22, pan: -0.35, sections: [5],
      notes: . . 5 . . . 7 3 | . . 4 . . . 5 2 | . . 6 . . . 8 4 | . . 3 . . . 6 1 |
        . . 5 . . . 7 3 | . . 4 . . . 5 2 | . . 3 . . . 6 1 | . . 5 . . . 7 3}
    bass: {instrument: bass, octave: -2, volume: 0.3, sections: [2, 5, 7],
      notes: 0 . . . 3 . . . | -1 . . . 2 . . . | 1 . . . 4 . . . | -2 . . . 1 . . . |
        0 . . . 3 . . . | -1 . . . 2 . . . | -2 . . . 1 . . . | 0 . . . 3 . . .}
    bass_skip: {instrument: bass, octave: -2, volume: 0.32, sections: [3],
      notes: -1 . . -1 2 . . . | -1 . . -1 2 . . . | 0 . . 0 3 . . . | 0 . . 0 3 . . . |
        1 . . 1 4 . . . | -1 . . -1 2 . . . | -2 . . -2 1 . . . | -2 . . -2 1 . . .}
    bass_ridge: {instrument: bass, octave: -2, volume: 0.3, sections: [6],
      notes: -1 . . . 2 . -1 . | 1 . . . 4 . 1 . | -2 . . . 1 . -2 . | 0 . . . 3 . 0 . |
        -1 . . . 2 . -1 . | 1 . . . 4 . 1 . | -2 . . . 1 . -2 . | -2 . . . 1 . -2 .}
    air: {instrument: sho, octave: -1, volume: 0.08, sections: [4],
      notes: 0 ~ ~ ~ ~ ~ ~ ~ | ~ ~ ~ ~ ~ ~ . . | -1 ~ ~ ~ ~ ~ ~ ~ | ~ ~ ~ ~ ~ ~ . . |
        1 ~ ~ ~ ~ ~ ~ ~ | ~ ~ ~ ~ ~ ~ . . | -2 ~ ~ ~ ~ ~ ~ ~ | ~ ~ ~ ~ ~ ~ . .}
    drum: {instrument: hand_drum, octave: -1, volume: 0.22, pan: -0.1, sections: [2, 3, 6, 7],
      notes: 0 . . . 3 . . . | 0 . . 0 3 . . .}
    staff: {instrument: rim, volume: 0.11, pan: 0.5, sections: [3, 5, 6, 7],
      notes: . . 0 . . . 0 . | . . 0 . . . 0 2}

# Five slow beats to a bar, in the in scale: a flute in the mist, frogs,
# a wandering reed, a sunken bell, and still water.
journey_marsh:
  step: 0.3
  steps: 420
  section: 60
  beat: 10
  root: 261.63
  scale: [0, 1, 5, 7, 8]
  tracks:
    mist: {instrument: flute, volume: 0.33, pan: 0.25, sections: [1],
      notes: . . 3 ~ ~ ~ 4 ~ 3 ~ | 5 ~ ~ ~ ~ ~ ~ ~ . . | 7 ~ ~ 6 5 ~ 4 ~ ~ ~ | 2 ~ ~ ~ ~ ~ . . . . |
        4 ~ ~ 2 1 ~ ~ ~ 2 1 | 3 ~ ~ ~ ~ ~ . . . .}
    mist_answer: {instrument: flute, volume: 0.33, pan: 0.25, sections: [2, 6],
      notes: . . 3 ~ ~ ~ 4 ~ 3 ~ | 5 ~ ~ ~ 6 ~ 5 ~ 7 ~ | 8 ~ ~ ~ 9 8 7 ~ ~ ~ | 5 ~ ~ 4 2 ~ ~ ~ . . |
        4 ~ 2 ~ 1 ~ ~ ~ ~ ~ | 0 ~ ~ ~ ~ ~ . . . .}
    frogs: {instrument: xylophone, volume: 0.55, pan: 0.35, sections: [3],
      notes: 5 . 5 6 . . 3 . . . | 5 . 5 6 . 8 7 . . . | 7 . 7 8 . . 4 . . . | 7 5 4 . 2 . . . . . |
        6 . 4 . 6 . 7 6 4 . | 3 . . 1 0 . . . . .}
    frogs_reply: {instrument: biwa, octave: -1, volume: 0.5, pan: -0.4, sections: [3],
      notes: . . . . . . . . 1 0 | . . . . . . . . . 3 | . . . . . . . . 3 2 | . . . . . . 4 3 2 . |
        . . . . . . . . . . | . . . . . . . 1 0 .}
    reed: {instrument: oboe, volume: 0.36, pan: -0.2, sections: [4],
      notes: 2 ~ ~ 3 4 ~ ~ ~ 5 ~ | 4 ~ 3 ~ 2 ~ ~ ~ . . | 1 ~ ~ 2 4 ~ ~ ~ 6 ~ | 5 ~ 4 ~ ~ ~ ~ ~ . . |
        4 ~ 2 ~ 1 ~ 2 ~ -1 ~ | 0 ~ ~ ~ ~ ~ . . . .}
    sunken_bell: {instrument: gong, volume: 0.38, pan: 0.2, sections: [5],
      notes: 5 . . . 3 . . . . . | 0 . . . . . . . . . | . . . . . . . . . . | 6 . . . 4 . . . . . |
        1 . . . . . . . . . | . . . . . . . . . .}
    lute: {instrument: biwa, octave: -1, volume: 0.62, pan: -0.3, sections: [5, 7],
      notes: 0 . . . . . . . . . | . . . . . 3 4 3 . . | 5 . . 4 2 . 3 . . . | . . . . . . . . . . |
        . . . . 2 . 4 2 1 . | 0 . . . . . . . . .}
    wisps: {instrument: chime, octave: 1, volume: 0.13, pan: 0.55, sections: [2, 6, 7],
      notes: . . . . . . . . . . | . . . . . . . 6 5 . | . . . . . . . . . . | . . . . . . . 4 . 2 |
        . . . . . . . . . . | . . . . . . 3 . 1 0}
    ripples: {instrument: koto, octave: -1, volume: 0.42, pan: -0.35, sections: [1, 2, 6],
      notes: 0 . . 3 . . 5 . . . | 0 . . 3 . . 5 . . . | 2 . . 5 . . 7 . . . | 2 . . 5 . . 7 . . . |
        1 . . 4 . . 6 . . . | 0 . . 3 . . 5 . . .}
    ripples_reed: {instrument: koto, octave: -1, volume: 0.4, pan: 0.35, sections: [4],
      notes: 2 . 5 7 . . 8 . 5 . | 2 . 5 7 . . 8 . 5 . | 1 . 4 6 . . 7 . 4 . | -1 . 2 4 . . 5 . 2 . |
        1 . 4 6 . . 7 . 4 . | 0 . 3 5 . . 6 . 3 .}
    fog: {instrument: sho, octave: -1, volume: 0.1, sections: [1, 2, 6],
      notes: 0 ~ ~ ~ ~ ~ ~ ~ ~ ~ | ~ ~ ~ ~ ~ ~ ~ ~ . . | 2 ~ ~ ~ ~ ~ ~ ~ ~ ~ | ~ ~ ~ ~ ~ ~ ~ ~ . . |
        . . . . . . . . . . | 0 ~ ~ ~ ~ ~ ~ ~ . .}
    fog_bank: {instrument: sho, octave: -1, volume: 0.1, sections: [7],
      notes: 0 ~ ~ ~ ~ ~ ~ ~ ~ ~ | ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ | ~ ~ ~ ~ ~ ~ ~ ~ . . | . . . . . . . . . . |
        . . . . . . . . . . | . . . . . . . . . .}
    bass: {instrument: bass, octave: -2, volume: 0.3, sections: [3, 6],
      notes: 0 . . . . . 3 . . . | 0 . . . . . 3 . . . | 2 . . . . . 5 . . . | 2 . . . . . 5 . . . |
        1 . . . . . 4 . . . | 0 . . . . . 3 . . .}
    drips: {instrument: hand_drum, volume: 0.15, pan: 0.45, sections: [2, 3, 4, 6],
      notes: . . . . 0 . . . . 3 | . . . . . . . 2 . . | . . . . 0 . . 3 . .}

# The Snow Woman's lullaby, in hirajoshi and triple time, between spells of falling snow.
journey_peak:
  step: 0.39
  steps: 336
  section: 48
  beat: 6
  root: 440
  scale: [0, 2, 3, 7, 8]
  tracks:
    snow: {instrument: chime, volume: 0.4, pan: 0.3, sections: [1, 7],
      notes: 5 . . . 3 . | 0 . . . . . | . . . . . . | . . . 7 6 . |
        5 . . . 4 . | 2 . . . . . | . . 3 . 1 . | . . . . . .}
    lullaby: {instrument: ocarina, volume: 0.2, pan: 0.15, sections: [2],
      notes: 3 ~ ~ 4 3 ~ | 2 ~ 1 ~ 0 ~ | 2 ~ 3 ~ 5 ~ | 3 ~ ~ ~ . . |
        4 ~ ~ 5 4 ~ | 3 ~ 2 ~ 0 ~ | 1 ~ ~ 2 1 ~ | -2 ~ ~ ~ . .}
    lullaby_answer: {instrument: ocarina, volume: 0.2, pan: 0.15, sections: [3],
      notes: 3 ~ ~ 4 3 ~ | 2 ~ 1 ~ 0 ~ | 2 ~ 3 ~ 5 ~ | 6 ~ ~ ~ . . |
        7 ~ ~ 6 5 ~ | 4 ~ 3 ~ 2 ~ | 1 ~ ~ 2 1 ~ | 0 ~ ~ ~ . .}
    icicles: {instrument: koto, volume: 0.6, pan: -0.2, sections: [4],
      notes: 8 7 5 . . . | . . 6 . 3 . | 7 5 4 . . . | . . . . . . |
        9 8 7 . 5 . | 4 . . 2 . . | 3 . 1 . . . | . . . . . .}
    grief: {instrument: flute, volume: 0.24, pan: 0.2, sections: [5],
      notes: . . 2 ~ 4 ~ | 5 ~ ~ ~ ~ 6 | 7 ~ ~ ~ 8 7 | 6 ~ ~ ~ . . |
        5 ~ ~ 7 5 ~ | 4 ~ ~ ~ 2 ~ | 3 ~ ~ 4 3 ~ | 1 ~ ~ ~ . .}
    music_box: {instrument: chime, octave: 1, volume: 0.3, pan: 0.25, sections: [6],
      notes: 3 . . 4 3 . | 2 . 1 . 0 . | 2 . 3 . 5 . | 6 . . . . . |
        7 . . 6 5 . | 4 . 3 . 2 . | 1 . . 2 1 . | 0 . . . . .}
    cradle: {instrument: koto, octave: -1, volume: 0.36, pan: -0.35, sections: [2, 3, 6],
      notes: 0 . 3 . . . | 0 . 3 . . . | 2 . 3 . . . | -2 . 1 . . . |
        -1 . 2 . . . | -1 . 2 . . . | -2 . 1 . . . | -2 . 3 . . .}
    cradle_grief: {instrument: koto, octave: -1, volume: 0.36, pan: -0.35, sections: [5],
      notes: -1 . 2 . 4 . | -1 . 2 . 4 . | 2 . 3 . 5 . | -2 . 1 . 3 . |
        0 . 3 . 5 . | -1 . 2 . 4 . | -2 . 1 . 3 . | -2 . 1 . 3 .}
    thin_air: {instrument: sho, volume: 0.07, pan: -0.2, sections: [1, 4],
      notes: 0 ~ ~ ~ ~ ~ | ~ ~ ~ ~ ~ ~ | ~ ~ ~ ~ . . | . . . . . . |
        -1 ~ ~ ~ ~ ~ | ~ ~ ~ ~ ~ ~ | -2 ~ ~ ~ ~ ~ | ~ ~ ~ ~ . .}
    far_bell: {instrument: gong, octave: -1, volume: 0.2, sections: [1, 5, 7],
      notes: 0 . . . . . | . . . . . . | . . . . . . | . . . . . .}
    flakes: {instrument: chime, octave: 1, volume: 0.1, pan: 0.6, sections: [3, 5],
      notes: . . . . . . | . . . . . . | . . . . . . | . . . 6 3 1}

# Great drums in threes and twos, in the in scale. The horn turns the bell notes into a threat.
journey_boss:
  step: 0.104
  steps: 512
  section: 64
  beat: 8
  root: 329.63
  scale: [0, 1, 5, 7, 8]
  tracks:
    call: {instrument: horn, volume: 0.48, pan: 0.15, sections: [2],
      notes: 5 ~ ~ 3 ~ ~ 0 ~ ~ ~ . 0 1 ~ 2 ~ | 3 ~ ~ 4 ~ ~ 3 ~ 2 ~ 3 ~ ~ ~ . . |
        6 ~ ~ 4 ~ ~ 1 ~ ~ ~ . 1 2 ~ 4 ~ | 5 ~ ~ 4 ~ ~ 3 ~ ~ ~ ~ ~ . . . .}
    answer: {instrument: horn, volume: 0.48, pan: 0.15, sections: [3, 8],
      notes: 5 ~ ~ 3 ~ ~ 0 ~ ~ ~ . 0 1 ~ 2 ~ | 3 ~ ~ 4 ~ ~ 5 ~ 7 ~ 8 ~ ~ ~ . . |
        7 ~ ~ 6 ~ ~ 4 ~ 6 ~ 4 ~ 2 ~ 1 ~ | 0 ~ . 0 ~ . 0 ~ ~ ~ ~ ~ . . . .}
    answer_above: {instrument: fife, octave: 1, volume: 0.18, pan: -0.3, sections: [8],
      notes: 5 ~ ~ 3 ~ ~ 0 ~ ~ ~ . 0 1 ~ 2 ~ | 3 ~ ~ 4 ~ ~ 5 ~ 7 ~ 8 ~ ~ ~ . . |
        7 ~ ~ 6 ~ ~ 4 ~ 6 ~ 4 ~ 2 ~ 1 ~ | 0 ~ . 0 ~ . 0 ~ ~ ~ ~ ~ . . . .}
    chase: {instrument: fife, volume: 0.4, pan: 0.25, sections: [4],
      notes: 7 ~ 8 7 5 ~ 7 ~ 8 ~ 9 8 7 ~ . . | 9 ~ 10 9 7 ~ 9 ~ 10 ~ 9 7 5 ~ . . |
        6 ~ 7 6 4 ~ 6 ~ 7 ~ 9 ~ 11 ~ 9 ~ | 10 ~ ~ 9 ~ ~ 8 ~ ~ ~ ~ ~ . . . .}
    bells: {instrument: gong, volume: 0.4, pan: 0.2, sections: [1, 5],
      notes: 5 . . . . . 3 . . . . . 0 . . . | . . . . . . . . . . . . . . . .}
    duel: {instrument: biwa, volume: 0.8, pan: 0.25, sections: [6],
      notes: 0 . 0 1 0 . 3 . . . 2 3 4 3 2 1 | 0 . 0 1 0 . 5 . . . 4 5 6 5 4 3 |
        1 . 1 2 1 . 6 . . . 4 6 7 6 4 2 | 3 . 3 . 4 . 4 . 5 5 6 6 7 7 8 8}
    climax: {instrument: flute, volume: 0.42, pan: 0.2, sections: [7],
      notes: 7 ~ ~ ~ ~ ~ 8 ~ 9 ~ ~ ~ 8 ~ 7 ~ | 9 ~ ~ ~ ~ ~ 10 ~ 12 ~ ~ ~ ~ ~ . . |
        11 ~ ~ ~ ~ ~ 9 ~ 7 ~ ~ ~ 9 ~ 11 ~ | 10 ~ ~ ~ ~ ~ ~ ~ 8 ~ ~ ~ ~ ~ . .}
    riff: {instrument: shamisen, octave: -1, volume: 0.6, pan: -0.35, sections: [1, 2, 3, 8],
      notes: 0 . 0 5 . 0 3 . 0 0 5 . 1 . 0 . | 0 . 0 5 . 0 3 . 0 0 5 . 1 . 0 . |
        1 . 1 6 . 1 4 . 1 1 6 . 2 . 1 . | 0 . 0 5 . 0 3 . 0 0 5 . 1 . 0 .}
    riff_chase: {instrument: shamisen, octave: -1, volume: 0.55, pan: -0.35, sections: [4, 7],
      notes: 2 5 7 2 5 7 2 5 2 5 7 2 5 7 5 2 | -1 2 4 -1 2 4 -1 2 -1 2 4 -1 2 4 2 -1 |
        1 4 6 1 4 6 1 4 1 4 6 1 4 6 4 1 | 0 3 5 0 3 5 0 3 0 3 5 0 3 5 3 0}
    bass: {instrument: bass, octave: -2, volume: 0.33, sections: [1, 2, 3, 6, 8],
      notes: 0 . . 0 . . 0 . 0 . . 0 . . 1 . | 0 . . 0 . . 0 . 0 . . 0 . . 1 . |
        1 . . 1 . . 1 . 1 . . 1 . . 2 . | 0 . . 0 . . 0 . 0 . . 0 . . 1 .}
    bass_chase: {instrument: bass, octave: -2, volume: 0.33, sections: [4, 7],
      notes: 2 . . 2 . . 2 . 2 . . 2 . . 5 . | -1 . . -1 . . -1 . -1 . . -1 . . 2 . |
        1 . . 1 . . 1 . 1 . . 1 . . 4 . | 0 . . 0 . . 0 . 0 . . 0 . . 3 .}
    drum: {instrument: great_drum, octave: -2, volume: 0.42, sections: [1, 2, 3, 4, 6, 7, 8],
      notes: 0 . . 0 . . 0 . . . 2 . 0 . . . | 0 . . 0 . . 0 . . . 2 2 0 . 2 .}
    drum_solo: {instrument: taiko, octave: -2, volume: 0.6, sections: [5],
      notes: 0 . . 0 . . 0 . . . . . 3 3 2 . | 0 . . 0 . . 0 . 3 . 3 3 2 . 0 . |
        0 . 3 0 . 3 0 . 0 . 3 0 . 3 0 . | 5 5 5 . 3 3 3 . 2 2 2 2 0 0 0 0}
    hurry: {instrument: tight_drum, volume: 0.17, pan: 0.4, sections: [2, 3, 4, 5, 7, 8],
      notes: 2 . 0 2 . 0 2 . 2 0 0 . 2 . 0 0}
    clash: {instrument: hand_gong, octave: 1, volume: 0.13, pan: -0.5, sections: [4, 7, 8],
      notes: . . . . 0 . . . . . . . 0 . . 0}

# The bells ring again, the lullaby thaws into the ryo scale, and the road leads home.
journey_ending:
  step: 0.29
  steps: 256
  section: 64
  root: 293.66
  scale: [0, 2, 4, 7, 9]
  tracks:
    lullaby: {instrument: ocarina, volume: 0.36, pan: 0.2, sections: [1],
      notes: 3 ~ ~ ~ ~ 4 3 ~ | 2 ~ ~ 1 0 ~ ~ ~ | 1 ~ 2 ~ 4 ~ 5 ~ | 3 ~ ~ ~ ~ ~ . . |
        7 ~ ~ ~ ~ 6 5 ~ | 4 ~ ~ 3 2 ~ ~ ~ | 1 ~ ~ ~ ~ 2 1 ~ | 0 ~ ~ ~ ~ ~ . .}
    road: {instrument: flute, volume: 0.42, pan: 0.25, sections: [2],
      notes: 0 ~ ~ 1 2 ~ 3 ~ | 4 ~ ~ 3 2 ~ ~ ~ | 1 ~ ~ 2 1 ~ -1 ~ | -2 ~ ~ ~ ~ ~ . . |
        0 ~ ~ 1 2 ~ 3 ~ | 4 ~ 5 ~ 4 ~ 2 ~ | 3 ~ ~ 4 3 2 1 ~ | 2 ~ ~ ~ ~ ~ . .}
    ridge: {instrument: flute, volume: 0.42, pan: 0.25, sections: [3],
      notes: 4 ~ ~ ~ 5 ~ 7 ~ | 6 ~ ~ ~ ~ ~ 5 4 | 3 ~ ~ 4 6 ~ 8 ~ | 7 ~ ~ ~ ~ ~ . . |
        7 ~ ~ 8 7 ~ 5 ~ | 6 ~ ~ 5 4 ~ ~ ~ | 3 ~ 4 ~ 6 ~ 4 ~ | 3 ~ ~ ~ ~ ~ . .}
    home: {instrument: flute, volume: 0.42, pan: 0.25, sections: [4],
      notes: 0 ~ ~ 1 2 ~ 3 ~ | 4 ~ ~ 3 4 ~ 5 ~ | 6 ~ ~ 5 4 ~ 6 ~ | 3 ~ ~ ~ ~ ~ 3 4 |
        5 ~ ~ 4 3 ~ 2 ~ | 4 ~ ~ 3 2 ~ 0 ~ | 1 ~ ~ 2 1 ~ -1 ~ | 0 ~ ~ ~ ~ ~ . .}
    companion: {instrument: fiddle, volume: 0.2, pan: -0.3, sections: [4],
      notes: -2 ~ ~ ~ 0 ~ ~ ~ | 2 ~ ~ ~ 0 ~ 2 ~ | 4 ~ ~ ~ 1 ~ ~ ~ | 1 ~ ~ ~ ~ ~ . . |
        2 ~ ~ ~ 0 ~ ~ ~ | 0 ~ ~ ~ -1 ~ ~ ~ | -2 ~ ~ ~ ~ ~ ~ ~ | -3 ~ ~ ~ ~ ~ . .}
    bells: {instrument: chime, octave: 1, volume: 0.2, pan: 0.5, sections: [1, 2, 4],
      notes: . . . . . . . . | . . . . . . . . | . . . . . . . . | . . 6 . 3 . 1 . |
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . 5 . 3 . 0 .}
    harp: {instrument: koto, octave: -1, volume: 0.4, pan: -0.35, sections: [1, 2, 4],
      notes: 0 3 5 7 . 5 3 . | -1 2 4 5 . 4 2 . | 1 4 6 8 . 6 4 . | -2 1 3 6 . 3 1 . |
        0 3 5 7 . 5 3 . | -1 2 4 5 . 4 2 . | -2 1 3 6 . 3 1 . | 0 3 5 7 . 5 3 .}
    harp_ridge: {instrument: koto, octave: -1, volume: 0.4, pan: -0.35, sections: [3],
      notes: -1 2 4 5 4 2 4 2 | 1 4 6 8 6 4 6 4 | -2 1 3 6 3 1 3 1 | 0 3 5 7 5 3 5 3 |
        -1 2 4 5 4 2 4 2 | 1 4 6 8 6 4 6 4 | -2 1 3 6 3 1 3 1 | -2 1 3 6 3 1 3 1}
    glow: {instrument: sho, octave: -1, volume: 0.1, sections: [2, 4],
      notes: 0 ~ ~ ~ ~ ~ ~ . | -1 ~ ~ ~ ~ ~ ~ . | 1 ~ ~ ~ ~ ~ ~ . | -2 ~ ~ ~ ~ ~ ~ . |
        0 ~ ~ ~ ~ ~ ~ . | -1 ~ ~ ~ ~ ~ ~ . | -2 ~ ~ ~ ~ ~ ~ . | 0 ~ ~ ~ ~ ~ ~ .}
    glow_ridge: {instrument: sho, octave: -1, volume: 0.11, sections: [3],
      notes: -1 ~ ~ ~ ~ ~ ~ . | 1 ~ ~ ~ ~ ~ ~ . | -2 ~ ~ ~ ~ ~ ~ . | 0 ~ ~ ~ ~ ~ ~ . |
        -1 ~ ~ ~ ~ ~ ~ . | 1 ~ ~ ~ ~ ~ ~ . | -2 ~ ~ ~ ~ ~ ~ . | -2 ~ ~ ~ ~ ~ ~ .}
    bass: {instrument: bass, octave: -2, volume: 0.3, sections: [2, 4],
      notes: 0 . . . 3 . . . | -1 . . . 2 . . . | 1 . . . 4 . . . | -2 . . . 1 . . . |
        0 . . . 3 . . . | -1 . . . 2 . . . | -2 . . . 1 . . . | 0 . . . 3 . . .}
    bass_ridge: {instrument: bass, octave: -2, volume: 0.3, sections: [3],
      notes: -1 . . . 2 . -1 . | 1 . . . 4 . 1 . | -2 . . . 1 . -2 . | 0 . . . 3 . 0 . |
        -1 . . . 2 . -1 . | 1 . . . 4 . 1 . | -2 . . . 1 . -2 . | -2 . . . 1 . -2 .}
    drum: {instrument: taiko, octave: -2, volume: 0.25, sections: [3, 4],
      notes: 0 . . . . . . . | 0 . . . . . 3 .}
