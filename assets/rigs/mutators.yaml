# How the mutators' things and marks move.

fallen_star:
  joints: {gleam: {pivot: [9, -20]}}
  poses:
    idle: {loop: 1.1, frames: 8, parts: {gleam: {size: [0.1, 1, 1.2, 0.4, 0.1], turn: [0, 45]}}}
    appear: {frames: 6, parts: {star: {turn: [-25, 18, -10, 5, 0]}, gleam: {fade: 0}}}

laughing_mask:
  joints: {spark: {parent: whole, pivot: [17, -47]}}
  poses:
    signal:
      frames: 12
      parts:
        whole: {y: [0, -9, 0, -9, 0, -10, 0], turn: [0, -10, 10, -12, 12, -14, 14], size: [0.7, 1, 1.05, 1.3]}
        spark: {size: [0.8, 1.2, 0.8, 1.3, 0.9, 1.4]}

mimic:
  poses:
    idle:
      loop: 1.2
      frames: 10
      parts: {rays: {turn: [0, 4.5, 9, 13.5, 18, 22.5, 27, 31.5, 36, 40.5]}}
    appear: {frames: 6, parts: {all: {size: [0.2, 0.9, 1], fade: [0.2, 0.6]}}}
    unarmed: {parts: {all: {fade: 0.6}}}
    die: {frames: 12, parts: {jaws: {tall: [1.4, 0.6, 1.2, 0.6, 1.1, 0.6, 0.6], wide: [1.2, 1.3, 1.1]}}}

tottering:
  joints: {whole: {pivot: [0, -48]}}
  poses:
    idle: {loop: 1.3, frames: 10, parts: {whole: {turn: [-7, 7]}}}

wisps:
  poses:
    idle:
      loop: 0.6
      frames: 8
      parts:
        one: {y: [0, -6], x: [0, 2, 0, -2]}
        two: {y: [-6, 0], x: [0, -2, 0, 2]}
        three: {y: [-3, 0, -3, -6]}

wind_line:
  facing: turn
  poses:
    idle: {frames: 8, parts: {all: {wide: [0.4, 1, 1, 0.8], fade: [0.2, 0.9, 0.8, 0.1]}}}
