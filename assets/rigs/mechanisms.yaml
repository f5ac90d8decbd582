# How an arena's mechanisms move. One that has just taken another's place is in the pose `appear`.

# Every look has these poses, unless its own rig has them.
anything:
  poses:
    fall:
      frames: 16
      parts: {all: {size: [1, 0.8, 0.5, 0.28, 0.1], turn: [0, 30, 90, 170, 260], y: [0, 1, 3, 5, 6], fade: [1, 1, 1, 0.8, 0]}}
    sink:
      frames: 12
      parts: {all: {tall: [1, 0.6, 0.3, 0.1], wide: [1, 0.9, 0.7, 0.5], turn: [0, 10, -6, 0], y: [0, 6], fade: [1, 0.9, 0.4, 0]}}
    burn:
      frames: 12
      parts: {all: {tall: [1, 0.8, 0.4, 0.1], wide: [1, 0.9, 0.7, 0.5], y: [0, 6], fade: [1, 1, 0.6, 0]}}

# What is gone as soon as it ends, since something else takes its place.
passing:
  poses:
    die: {parts: {all: {fade: 0}}}

screen:
  extends: prop
  facing: views
  poses:
    appear: {frames: 12, parts: {all: {wide: 1, tall: 1}, whole: {wide: [0.1, 0.8, 1, 1], x: [-18, -4, 0, 0], fade: [0, 1, 1, 1]}}}

slid_screen:
  extends: passing
  facing: views
  poses:
    appear: {frames: 12, parts: {whole: {wide: [1, 0.3, 0.1, 0.1], x: [0, -14, -18, -18], fade: [1, 1, 0, 0]}}}

hanging_prop:
  extends: prop
  joints: {load: {parent: whole}}
  poses:
    idle: {loop: 2.6, frames: 10, parts: {load: {turn: [-2.5, 2.5]}}}

gate:
  extends: passing
  poses:
    appear:
      frames: 12
      parts: {rear: {tall: [0.3, 1.2, 0.95, 1, 1, 1]}, fore: {tall: [0.3, 1.2, 0.95, 1, 1, 1]}}

sunk_gate:
  extends: passing
  poses:
    appear:
      frames: 12
      parts: {rear: {tall: [1, 0.4, 0.05, 0], fade: [1, 1, 1, 0]}, fore: {tall: [1, 0.4, 0.05, 0], fade: [1, 1, 1, 0]}}

rattling:
  extends: passing
  poses:
    signal:
      frames: 12
      parts: {whole: {x: [0, -1, 1, -1, 1, -1.5, 1.5, -2, 2, -2, 2, 0], y: [2, -3], fade: [0.5, 1, 1, 1]}}

hammer:
  extends: passing
  poses:
    appear: {frames: 16, parts: {lever: {turn: [8, 3, 8, 8, 5, 0], y: [30, 27, 30, 30, 14, 0]}}}
    signal:
      frames: 21
      parts:
        lever:
          turn: [0, -14, -24, -31, -36, -39, -37, -41, -38, -44, 4]
          y: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 24]

cannon:
  extends: prop
  facing: views
  poses:
    signal: {frames: 10, parts: {whole: {size: [1, 1.05, 1, 1.08, 1.02, 1.12, 1.05, 1.18]}}}

# It waits in the muzzle, as a growing spark.
shot:
  extends: passing
  poses:
    signal: {frames: 10, parts: {all: {size: [0.3, 0.6, 0.4, 0.8, 0.6, 1], turn: [0, 140], y: -3}}}

vent:
  extends: passing
  poses:
    idle:
      loop: 1.8
      frames: 12
      parts:
        one: {y: [0, -7, -14, -21, -28, -14], size: [0.4, 0.8, 1, 1.1, 1.2, 0.4], fade: [0.5, 1, 0.8, 0.4, 0, 0]}
        two: {y: [-21, -28, -14, 0, -7, -14], size: [1.1, 1.2, 0.4, 0.4, 0.8, 1], fade: [0.4, 0, 0, 0.5, 1, 0.8]}

steaming:
  extends: vent
  joints: {one: {parent: whole}, two: {parent: whole}}
  poses:
    die: {frames: 12, parts: {all: {fade: 1}, whole: {turn: [0, 14, 30, 36], fade: [1, 1, 0, 0, 0, 0]}}}

boiling:
  extends: passing
  poses:
    signal:
      frames: 16
      parts: {whole: {tall: [0.2, 0.6, 0.4, 0.9, 0.6, 1.2, 0.9, 1.6], wide: [0.6, 0.7, 0.9, 0.8, 1.1, 0.95, 1.25, 1.1]}}

portal:
  extends: passing
  poses:
    idle:
      loop: 0.7
      frames: 10
      parts: {swirl: {turn: [0, -12, -24, -36, -48, -60, -72, -84, -96, -108]}, film: {fade: [0.85, 1]}}

# The top is the footprint, and never sways. The hull shows below it, whichever way it faces.
afloat:
  facing: aimed
  joints: {waterline: {}, hull: {parent: waterline, turns: true}, top: {turns: true}}
  poses:
    idle: {loop: 2, frames: 4, parts: {waterline: {y: [5, 7]}}}
    die: {frames: 8, parts: {waterline: {y: [5, 0]}, all: {size: [1, 0.85], fade: [0.8, 0.3, 0]}}}

pad:
  extends: afloat
  poses:
    idle: {parts: {waterline: {y: [2.5, 3.5]}}}
    appear: {frames: 8, parts: {waterline: {y: 3}, all: {size: [0.7, 1.04, 1], fade: [0.3, 1, 1]}}}
    signal:
      frames: 12
      parts: {all: {turn: [0, -3, 3, -4, 4, -6, 6, -8, 8, -8, 8, 0], fade: [1, 0.45]}}

bridge:
  extends: afloat
  poses:
    idle: {loop: 0, frames: 1, parts: {waterline: {y: 6}}}
    appear: {frames: 12, parts: {waterline: {y: 6}, all: {y: [0, -7, -8, -4, 0, -2, 0, 0]}}}

cart:
  extends: passing
  facing: mirror
  joints: {lamps: {parent: whole}}
  poses:
    idle:
      loop: 0.5
      frames: 8
      parts:
        whole: {y: [0, -2], turn: [-1, 1]}
        lamps: {x: [-1.5, 1.5]}
        left: {turn: [0, 11, 22, 34, 45, 56, 67, 79]}
        right: {turn: [0, 11, 22, 34, 45, 56, 67, 79]}

# Its footing is the ground that it will crush.
toppling:
  extends: passing
  facing: aimed
  joints:
    footing: {turns: true}
    whole: {pivot: [0, -10]}
    low: {parent: whole, keeps_shape: true}
    middle: {parent: whole, keeps_shape: true}
    top: {parent: whole, keeps_shape: true}
  poses:
    signal:
      frames: 24
      parts:
        footing: {fade: [0.5, 1, 0.7, 1, 0.7, 1, 1]}
        whole: {tilt: [0, 6, 4, 10, 18, 29, 44, 64, 90], tall: [1, 1, 1.05, 1.25], wide: [1, 1, 1.1, 1.6], y: [0, 0, 2, 10]}

toppling_tall:
  extends: toppling
  joints: {low: {keeps_shape: false}, middle: {keeps_shape: false}, top: {keeps_shape: false}}
  poses:
    signal: {parts: {whole: {tall: [1, 1.04], wide: [1, 1.1]}}}

rolling_log:
  extends: passing
  facing: aimed
  joints:
    belly: {}
    hull: {parent: belly, turns: true}
    top: {turns: true}
    one: {parent: top}
    two: {parent: top}
  poses:
    idle:
      loop: 0.24
      frames: 6
      parts:
        all: {y: [0, -2]}
        belly: {y: 7}
        one: {x: [-12, -8, -3, 3, 8, 12]}
        two: {x: [3, 8, 12, -12, -8, -3]}

rolling_ball:
  extends: passing
  facing: mirror
  poses:
    idle:
      loop: 0.5
      frames: 8
      parts: {all: {y: [0, -3, 0, -3]}, flecks: {turn: [0, 45, 90, 135, 180, 225, 270, 315]}}

striker:
  extends: passing
  facing: aimed
  joints: {belly: {}, hull: {parent: belly, turns: true}, top: {turns: true}}
  poses:
    idle: {loop: 2.4, frames: 8, parts: {all: {x: [-1.2, 1.2]}, belly: {y: 5}}}

spotlight:
  extends: passing
  poses:
    idle: {loop: 1.6, frames: 9, parts: {rays: {turn: [0, 5, 10, 15, 20, 25, 30, 35, 40]}}}

omen:
  extends: passing
  poses:
    signal:
      frames: 12
      parts:
        sparks: {turn: [0, 25, 5, 40, 15, 50, 20, 65, 30, 80, 45, 95], size: [0.4, 1.05]}
        whole: {size: [0.5, 1, 0.85, 1.1, 0.95, 1.3]}

mast:
  extends: prop
  poses:
    idle: {loop: 3, frames: 8, parts: {sail: {wide: [0.97, 1.02], turn: [-0.6, 0.6]}}}
