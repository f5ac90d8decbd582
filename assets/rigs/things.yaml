# How props, creatures and gear move.

prop:
  poses:
    idle: {}
    appear: {frames: 8, parts: {all: {wide: [0.4, 0.9, 1.1, 1], tall: [0.1, 1.2, 0.95, 1]}}}
    die:
      frames: 12
      leans: true
      parts:
        whole: {turn: [0, 14, 30, 36], y: [0, -8, 2, 4], fade: [1, 1, 0, 0, 0, 0]}

tree:
  extends: prop
  joints:
    low: {parent: whole, pivot: [0, -40]}
    middle: {parent: whole, pivot: [0, -40]}
    top: {parent: whole, pivot: [0, -40]}
    whole: {pivot: [0, -10]}
  poses:
    idle:
      loop: 3.6
      frames: 10
      parts:
        low: {turn: [-0.6, 0.6], x: [-0.6, 0.6]}
        middle: {turn: [0, -1.3, 0, 1.3]}
        top: {turn: [-1.9, 1.9]}
    die:
      frames: 12
      spill: 70
      parts:
        whole:
          turn: [0, 5, 16, 38, 84, 78, 86, 86, 86]
          y: 0
          fade: [1, 1, 1, 1, 1, 1, 0.8, 0.35, 0]

# Only its stump stays, since a falling tree takes the place of the rest.
timber:
  extends: tree
  poses:
    die: {frames: 1, parts: {whole: {fade: 0}}}

lantern:
  extends: prop

star:
  poses:
    idle: {loop: 0.16, frames: 4, parts: {all: {turn: [0, 22, 45, 67]}}}

tumbling:
  poses:
    idle: {loop: 0.5, frames: 8, parts: {all: {turn: [0, 45, 90, 135, 180, 225, 270, 315]}}}

cloud:
  poses:
    idle: {loop: 3, frames: 8, parts: {all: {size: [0.96, 1.06], turn: [-4, 4]}}}
    appear: {frames: 6, parts: {all: {size: [0.3, 0.8, 1]}}}
    die: {frames: 8, parts: {all: {size: [1, 0.85, 0.3], y: [0, -18], fade: [1, 0.7, 0]}}}

jaws:
  poses:
    appear: {frames: 6, parts: {all: {size: [0.4, 1.15, 1]}}}
    unarmed: {parts: {all: {fade: 0.7}}}
    die: {frames: 12, parts: {all: {y: [-8, -3, 0, 0, 0, 0], size: [1.25, 1, 1, 1, 1, 1]}}}

flier:
  facing: mirror
  joints: {wings: {pivot: [0, -6]}}
  poses:
    idle:
      loop: 0.6
      frames: 12
      parts:
        all: {y: [-2, 2]}
        wings: {tall: [1, 0.4, 1, 0.4, 1, 0.4, 1, 0.4, 1, 0.4, 1, 0.4]}
    signal:
      frames: 12
      parts:
        all: {x: [0, -3, 0, -4, -1, -6, -2, -7, -3, -9, -5, -10], turn: [0, -35], size: [1, 1.3]}
        wings: {tall: [1, 0.4, 1, 0.4, 1, 0.4, 1, 0.4, 1, 0.4, 1, 0.4]}
    charge:
      parts: {all: {turn: -55, size: 1.2}, wings: {tall: 0.6}}
    die:
      frames: 10
      parts: {all: {turn: [0, 180, 180], y: [0, 20, 20], fade: [1, 1, 0]}}

crawler:
  facing: mirror
  poses:
    idle:
      loop: 0.9
      frames: 10
      parts:
        rump: {x: [0, 4, 3, 0]}
        hump: {y: [0, -6, -2, 0], x: [0, 2, 2, 0]}
        neck: {y: [0, -2, -5, 0]}
        head: {x: [1, 0, 0, 2], y: [0, 0, -1, -2]}
    signal:
      frames: 8
      parts:
        rump: {x: [0, 5]}
        hump: {y: [0, -4]}
        neck: {x: [0, -3], y: [0, -10]}
        head: {x: [0, -7], y: [0, -18], size: [1, 1.25]}
    charge:
      parts: {all: {wide: 1.35, tall: 0.8}}
    die: {frames: 8, parts: {all: {tall: [1, 0.3, 0.3], wide: [1, 1.3, 1.3], fade: [1, 1, 0]}}}

halo:
  poses:
    idle: {loop: 1.2, frames: 10, parts: {rays: {turn: [0, 4.5, 9, 13.5, 18, 22.5, 27, 31.5, 36, 40.5]}}}

fuse:
  poses:
    signal:
      frames: 10
      parts: {all: {size: [1, 1.1, 1, 1.15, 1.05, 1.25], turn: [0, -6, 6, -8, 8, -10, 10]}}

hanging:
  poses:
    idle: {loop: 2.2, frames: 10, parts: {load: {turn: [-6, 6]}}}

strewn:
  poses:
    appear: {frames: 6, parts: {all: {size: [0.2, 0.9, 1]}}}
    unarmed: {parts: {all: {fade: 0.7}}}

wire:
  poses:
    unarmed: {}
    sprung:
      loop: 0.3
      frames: 4
      parts: {bells: {x: [-1.5, 1.5]}}

trapdoor:
  joints: {spikes: {pivot: [0, 8]}}
  poses:
    signal: {frames: 8, parts: {lid: {x: [0, -1.5, 1.5, -2, 2, -2, 2, 0], fade: [0.4, 1]}}}
    sprung:
      frames: 16
      parts:
        spikes: {tall: [1.2, 1, 1, 1, 0.5, 0.2, 0.2, 0.2], fade: [1, 1, 1, 1, 1, 0, 0, 0]}
        pit: {fade: [1, 1, 1, 1, 1, 0.8, 0.4, 0]}

arrow:
  poses:
    signal:
      frames: 20
      parts:
        shaft:
          x: [52, 52, 52, 52, 52, 0]
          y: [-250, -250, -250, -250, -250, 0]
          fade: [0, 0, 0, 0, 0, 1]
    die: {frames: 12, parts: {shaft: {turn: [-14, 9, -5, 2, 0, 0, 0, 0]}}}

blaze:
  poses:
    idle:
      loop: 0.45
      frames: 6
      parts:
        one: {tall: [1, 1.3, 0.85], turn: [-8, 0, 6]}
        two: {tall: [1.3, 0.85, 1], turn: [6, -8, 0]}
        three: {tall: [0.9, 1, 1.2], turn: [0, 6, -6]}
    appear: {frames: 5, parts: {all: {size: [0.3, 1.15, 1]}}}
    die: {frames: 8, parts: {all: {size: [1, 0.2, 0.1]}}}

prize:
  poses:
    idle: {loop: 1.4, frames: 10, parts: {all: {y: [-8, -15], turn: [-4, 4]}}}
    carried: {loop: 0.8, frames: 8, parts: {all: {x: -24, y: [-24, -28], turn: [-8, 8], size: 0.85}}}
