# How the powerups' and the classes' own things, marks and particles move.

missile:
  extends: passing
  facing: turn

# A mark that takes the place of its bearer's weapon. It is drawn as a fighter's is.
held:
  extends: sword
  poses:
    draw:
      aims: true
      parts:
        torso: {turn: 0}
        weapon: {turn: [-30, -4, 0, 0, 0, 0], x: 4}

# Overhead while it signals, and then end over end.
hurled:
  extends: passing
  poses:
    signal: {frames: 8, spill: 60, parts: {all: {y: [0, -50, -56, -52, -56], turn: [0, 80, 90, 86, 90]}}}
    appear: &spinning {loop: 0.4, frames: 8, parts: {all: {turn: [0, 45, 90, 135, 180, 225, 270, 315]}}}
    idle: *spinning

rocket:
  facing: turn
  poses:
    idle: {loop: 0.14, frames: 2, parts: {flame: {wide: [1, 1.3], tall: [1, 0.8]}}}

rope:
  facing: aimed
  joints: {link: {turns: true}}

stake:
  extends: passing
  poses:
    appear: {frames: 10, parts: {whole: {turn: [-22, 16, -11, 7, -3, 0]}}}

quivering:
  facing: mirror
  poses:
    idle: {loop: 0.16, frames: 2, parts: {whole: {turn: [-5, 5]}}}

dropped:
  extends: prop
  poses:
    appear:
      frames: 12
      spill: 30
      parts: {all: {wide: [1, 1, 1.2, 1, 1], tall: [1, 1, 0.8, 1, 1], y: [-26, -16, 0, -5, 0], turn: [-16, -8, 0, 6, 0]}}

sealed:
  extends: passing
  poses:
    idle: {loop: 0.8, frames: 8, parts: {seal: {size: [0.9, 1.1]}, tag: {turn: [-8, 16]}}}

storm:
  poses:
    signal:
      frames: 18
      parts:
        whole: {size: [0.3, 1, 1, 1.04, 1, 1.08, 1, 1.14]}
        one: {y: [0, 40, 80, 0, 40, 80, 0, 40, 80], fade: [0, 1, 1, 0, 1, 1, 0, 1, 1]}
        two: {y: [40, 80, 0, 40, 80, 0, 40, 80, 40], fade: [0, 1, 0, 1, 1, 0, 1, 1, 1]}
    die: {frames: 10, parts: {whole: {size: [1.14, 1.2], fade: [1, 0.3, 0, 0]}, one: {fade: 0}, two: {fade: 0}}}

covered:
  extends: passing
  poses:
    idle: {parts: {all: {fade: 0.42}}}
    appear: {frames: 6, parts: {all: {size: [0.4, 1.1, 1]}}}
    unarmed: {}
    signal: {frames: 6, parts: {all: {size: [1, 0.8], x: [0, -2, 2, -2, 2, 0]}}}

sprouting:
  extends: passing
  poses:
    signal: {frames: 10, parts: {whole: {tall: [0.2, 0.7, 0.6, 1, 0.9, 1.25], turn: [0, -8, 8, -8, 8, 0]}}}

erupting:
  extends: prop
  poses:
    appear:
      frames: 12
      spill: 30
      parts: {all: {wide: [0.8, 0.85, 1.08, 1, 1, 1], tall: [0.6, 1.45, 0.9, 1.05, 1, 1]}}
    die: {frames: 10, parts: {whole: {turn: 0, y: 0, tall: [1, 0.4, 0.1, 0.1], fade: [1, 1, 0, 0]}}}

breath:
  extends: missile
  poses:
    idle: {loop: 0.16, frames: 2, parts: {all: {size: [1.1, 1]}}}
    appear: {frames: 8, parts: {all: {size: [0.4, 0.8, 0.95, 1.05]}}}

discarded:
  poses:
    idle: {frames: 12, parts: {all: {turn: [0, -140, -280, -360, -360], fade: [1, 1, 1, 1, 0.2]}}}

gust:
  facing: turn
  poses:
    idle: {frames: 8, parts: {all: {size: [0.45, 0.8, 0.95, 1], fade: [1, 1, 0.8, 0.1]}}}

clutch:
  facing: turn
  poses:
    idle: {frames: 5, parts: {all: {tall: [1.1, 0.8, 0.55], fade: [1, 1, 0.3]}}}

bloom:
  poses:
    idle: {frames: 12, parts: {all: {size: [0.45, 0.85, 0.96, 1, 1.02], y: [0, 0, 0, 1, 3], fade: [1, 1, 1, 0.7, 0.05]}}}

shown:
  poses:
    idle: {frames: 10, parts: {all: {wide: [0.6, 1.2, 0.95, 1.2, 1, 0.5], tall: [0.6, 0.8, 1.05, 0.8, 1, 0.5]}}}

digging:
  poses:
    idle: {frames: 10, parts: {all: {y: [-14, 6, 0, -12, 6, -6], turn: [0, 0, -50, 0, 0, -60], fade: [1, 1, 1, 1, 1, 0.3]}}}
