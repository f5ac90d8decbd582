# How particles, marks and decals move. A pose without `loop` plays once through a particle's life.

pointing:
  facing: turn

spark:
  facing: turn
  poses:
    idle: {frames: 4, parts: {all: {wide: [1.2, 0.9, 0.3], tall: [1, 0.8, 0.4]}}}

flash:
  poses:
    idle: {frames: 5, parts: {all: {size: [0.7, 1.2, 1, 0.3], turn: [0, 25], fade: [1, 1, 0.6]}}}

puff:
  poses:
    idle: {frames: 8, parts: {all: {size: [0.5, 1, 1, 0.8, 0.25], turn: [0, 50], fade: [1, 0.9, 0.5]}}}

ring:
  poses:
    idle: {frames: 10, parts: {all: {size: [0.25, 0.7, 0.9, 1], fade: [1, 0.9, 0.5, 0.05]}}}

homing:
  poses:
    idle:
      loop: 0.55
      frames: 12
      parts:
        all:
          size: [1, 0.9, 0.8, 0.71, 0.63, 0.55, 0.48, 0.42, 0.37, 0.33, 0.3, 0.28]
          fade: [0.3, 0.6, 0.9, 1, 1, 1, 1, 1, 1, 1, 0.9, 0.6]

flutter:
  poses:
    idle:
      frames: 12
      parts:
        all: {turn: [0, 110, 170, 300, 340], wide: [1, 0.4, 1, 0.5, 1, 1], fade: [1, 1, 1, 1, 0.2]}

slash:
  facing: turn
  poses:
    idle:
      frames: 5
      parts:
        all: {turn: [-22, 0, 10, 15], size: [0.92, 1, 1.02, 1.03]}
        body: {fade: [1, 1, 0.5, 0.1, 0]}
        edge: {fade: [1, 1, 1, 0.7, 0.3]}

thrust:
  facing: turn
  poses:
    idle: {frames: 5, parts: {all: {wide: [0.8, 1, 1.03], tall: [1.2, 0.9, 0.2], fade: [1, 1, 0.4]}}}

guard:
  facing: turn
  poses:
    idle: {frames: 8, parts: {gleam: {fade: [1, 1, 0, 0, 0, 0, 0, 0]}, all: {fade: [1, 1, 0.9, 0.6]}}}

flame:
  poses:
    idle: {loop: 0.5, frames: 6, parts: {all: {tall: [1, 1.25, 0.9], wide: [1, 0.85, 1.1], turn: [-6, 2, 7]}}}

pulse:
  poses:
    idle: {loop: 0.6, frames: 6, parts: {all: {size: [0.97, 1.04], fade: [1, 0.7]}}}

dizzy:
  poses:
    idle:
      loop: 0.6
      frames: 8
      parts:
        one: {x: [-16, 0, 16, 0], y: [0, 5, 0, -5]}
        two: {x: [16, 0, -16, 0], y: [0, -5, 0, 5]}

wave:
  poses:
    idle:
      loop: 3
      frames: 24
      parts:
        all:
          y: [-9, -6, -3, 0, 3, 6, 9, 9]
          wide: [0.5, 0.8, 1, 1, 1, 0.8, 0.5, 0.5]
          fade: [0, 0.5, 0.9, 1, 0.9, 0.5, 0, 0]

whirl:
  poses:
    idle:
      frames: 7
      parts:
        all: {turn: [0, 80, 130, 150]}
        body: {fade: [1, 1, 0.5, 0]}
        edge: {fade: [1, 1, 0.8, 0.3]}

print:
  facing: turn
  poses:
    idle: {frames: 4, parts: {all: {fade: [0.6, 0.45, 0.15]}}}

drip:
  poses:
    idle:
      loop: 0.7
      frames: 8
      parts:
        one: {y: [0, 6, 16, 30], fade: [0.6, 1, 1, 0]}
        two: {y: [16, 30, 0, 6], fade: [1, 0, 0.6, 1]}

tumble:
  poses:
    idle: {loop: 1.6, frames: 10, parts: {all: {turn: [0, 70, 140, 70], wide: [1, 0.45, 1, 0.6]}}}

twinkle:
  poses:
    idle: {loop: 2.4, frames: 12, parts: {all: {size: [0.4, 1, 1, 0.6], fade: [0.05, 1, 0.8, 0.2]}}}

beam:
  poses:
    idle: {frames: 7, parts: {all: {wide: [1, 0.9, 0.5, 0.15], tall: [0.8, 1.15, 1.3], fade: [1, 1, 0.8, 0.3]}}}

boost:
  poses:
    idle: {frames: 6, parts: {all: {size: [0.6, 1, 1, 0.9], fade: [0.8, 1, 1, 0.3]}}}

gush:
  poses:
    idle: {frames: 12, parts: {all: {tall: [0.3, 1.1, 1.05, 0.95, 0.6, 0.15], wide: [0.6, 0.9, 1, 1.05, 1.1, 1.2], fade: [1, 1, 1, 1, 0.8, 0.1]}}}

impact:
  poses:
    idle: {frames: 7, parts: {all: {size: [0.8, 1.15, 1, 0.95, 0.4], turn: [0, 12], fade: [1, 1, 1, 1, 0.5]}}}

fading:
  poses:
    idle: {frames: 8, parts: {all: {fade: [1, 1, 1, 0.6, 0.1]}}}

# A piece of the floor, on its way down.
dropping:
  poses:
    idle: {frames: 12, parts: {all: {y: [0, 4, 16, 36], size: [1, 0.85, 0.55, 0.2], turn: [0, 200], fade: [1, 1, 1, 0.3]}}}

bolt:
  poses:
    idle: {frames: 6, parts: {all: {wide: [1.2, 1, 0.8, 0.3], fade: [1, 1, 0.8, 0.2]}}}

blot:
  poses:
    idle: {frames: 5, parts: {all: {size: [0.3, 0.9, 1.1, 1]}}}

flailing:
  poses:
    idle:
      loop: 0.36
      frames: 6
      parts:
        one: {x: [3, -4, -9], y: [4, -5, -3], size: [0.8, 1, 1.05]}
        two: {x: [9, -3, 4], y: [-3, 4, -5], size: [1.05, 0.8, 1]}
        arcs: {turn: [-14, 14]}

wallowing:
  poses:
    idle:
      frames: 16
      parts:
        ring: {size: [0.6, 1.1, 0.8, 1.2, 0.9, 1.3], fade: [1, 0.6, 1, 0.5, 1, 0]}
        foam: {size: [0.7, 1.1, 0.95, 1.1, 0.95, 0.8, 0.3], fade: [1, 1, 1, 1, 1, 1, 0]}

flaring:
  poses:
    idle:
      frames: 16
      parts: {whole: {tall: [0.6, 0.9, 0.6, 0.8, 1, 1.6, 1.1, 0.1], wide: [1.2, 0.9, 1.1, 0.9, 1.3, 1.3, 1, 0.5], turn: [0, -6, 6, -6, 6, -4, 4, 0]}}
