# How the things of the versus modes move.

kemari_ball:
  facing: turn
  poses:
    idle: {loop: 1.2, frames: 8, parts: {ball: {size: [1, 1.06]}}}
    hot:
      loop: 0.2
      frames: 4
      parts:
        ball: {turn: [0, 45, 90, 135]}
        flame: {wide: [1, 0.85, 0.95, 0.8], tall: [1, 1.12, 0.95, 1.1]}

kemari_goal: {facing: mirror}

# The spark eats the fuse, and the keg throbs faster and redder.
hot_keg:
  joints: {heat: {parent: keg}}
  poses:
    idle: &burning_down
      frames: 60
      parts:
        fuse6: {fade: [1, 0, 0, 0, 0, 0, 0]}
        fuse5: {fade: [1, 1, 0, 0, 0, 0, 0]}
        fuse4: {fade: [1, 1, 1, 0, 0, 0, 0]}
        fuse3: {fade: [1, 1, 1, 1, 0, 0, 0]}
        fuse2: {fade: [1, 1, 1, 1, 1, 0, 0]}
        spark:
          x: [33, 27, 20, 13, 6, 1, 0]
          y: [-34, -29, -30, -33, -32, -27, -22]
          turn: [0, 1500]
        keg: {size: [1, 1, 1.08, 1, 1, 1.1, 1, 1, 1.12, 1, 1.14, 1, 1.18, 1.04, 1.22, 1.08, 1.28, 1.12, 1.35]}
        heat: {fade: [0, 0, 0.2, 0, 0, 0.3, 0, 0, 0.5, 0, 0.7, 0.1, 0.9, 0.3, 1, 0.6, 1, 1, 1]}
        glare: {size: [0.9, 0.92, 1, 1.25], turn: [0, 700]}
    carried: *burning_down

taiko:
  poses:
    idle:
      loop: 0.9
      frames: 8
      parts: {left: {turn: [0, 22, 0, 0]}, right: {turn: [0, 0, 0, -22]}}
    warning:
      loop: 0.16
      frames: 4
      parts:
        left: {turn: [-30, 30], y: -8}
        right: {turn: [-30, 30], y: -8}
        drum: {x: [-2, 2]}
        rays: {size: [0.95, 1.05]}
    beat:
      loop: 0.5
      frames: 6
      parts:
        left: {turn: 50}
        right: {turn: -50}
        drum: {size: [1.14, 1.08]}
        rays: {size: [1, 0.9]}

sight:
  poses:
    idle: {loop: 1, frames: 8, parts: {sight: {size: [1, 1.12]}}}

pointer:
  facing: turn
  poses:
    idle: {loop: 0.7, frames: 4, parts: {tip: {x: [-2, 2]}}}

iai_bell:
  poses:
    idle: {}
    ringing:
      loop: 0.3
      frames: 6
      parts: {load: {turn: [-24, 24], size: 1.15}, rays: {size: [1, 0.88]}}

iai_crow:
  poses:
    idle:
      frames: 40
      spill: 220
      parts:
        all: {x: [-190, 190], y: [-30, 0, 6, -6, -50], fade: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0]}
        near: &flapping {tall: [1, 0.2, 1, 0.2, 1, 0.2, 1, 0.2, 1, 0.2, 1]}
        far: *flapping

iai_frog:
  poses:
    idle:
      frames: 36
      spill: 110
      parts:
        all:
          x: [-80, -40, 0, 0, 0, 0, 0, 0, 0, 40, 80]
          y: [0, -46, 0, 0, 0, 0, 0, 0, 0, -46, 0]
          tall: [1.1, 1.2, 0.75, 1, 1, 1, 1, 1, 0.75, 1.2, 1.1]
          fade: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0]
        throat: {size: [1, 1, 1, 2, 1, 2.1, 1, 1, 1]}

iai_leaf:
  poses:
    idle:
      frames: 40
      spill: 150
      parts:
        all: {x: [-50, 10, 40, 0, -30, 0, 20], y: [-140, -104, -96, -60, -50, -14, 0], fade: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0]}
        leaf: {turn: [40, -10, -60, 0, 50, 0, -70], wide: [1, 0.6, 1, 0.6, 1, 0.7, 1]}

oni_mask:
  poses:
    idle:
      loop: 1.4
      frames: 10
      parts: {mask: {y: [0, -7], turn: [-4, 4]}, rays: {size: [0.9, 1.05], y: [0, -7]}}

heist_scroll:
  poses:
    idle: {loop: 1.4, frames: 10, spill: 40, parts: {all: {y: [-30, -36]}, rays: {size: [0.85, 1]}}}
    carried: {loop: 0.5, frames: 6, spill: 110, parts: {all: {y: [-104, -108], turn: [-6, 6]}}}
    thrown:
      loop: 0.32
      frames: 8
      spill: 40
      parts: {all: {y: -30}, scroll: {turn: [0, 45, 90, 135, 180, 225, 270, 315]}}

tax_coin:
  poses:
    idle: {loop: 1.1, frames: 8, parts: {coin: {wide: [1, 1, 0.35, 1], y: [0, -2, -4, -2]}}}

tax_cart:
  facing: mirror
  poses:
    idle:
      loop: 0.6
      frames: 6
      parts:
        wheel: {turn: [0, 10, 20, 30, 40, 50]}
        chest: {turn: [-1.2, 1.2]}
        ox: {y: [0, -1.5, 0, -1.5]}
        legs: {wide: [1.15, 0.7]}

borne:
  poses:
    idle: {loop: 0.7, frames: 6, parts: {sack: {turn: [-5, 5]}}}

ink_blot:
  poses:
    appear: {frames: 4, parts: {all: {size: [0.5, 1.1, 1]}}}

daruma_statue:
  joints: {back: {parent: body}, face: {parent: body}}
  poses:
    idle: &chanting {loop: 1, frames: 10, parts: {body: {turn: [-5, 5]}}}
    away: *chanting
    turning:
      frames: 12
      parts:
        body: {y: [0, -10, 0], wide: [1, 0.92, 1]}
        back: {wide: [1, 0.5, 0.1], fade: [1, 1, 0]}
        face: {wide: [0.15, 0.4, 0.85]}
        lamp: {size: [1.4, 1.1, 1.4, 1.1, 1.4]}
    watching: {loop: 0.4, frames: 4, parts: {rays: {size: [1, 0.93]}, lamp: {size: 1.2}}}

pennant:
  poses:
    idle: {loop: 0.6, frames: 6, parts: {cloth: {wide: [1, 0.8], turn: [-4, 5]}}}

festival_ring:
  poses:
    appear: {frames: 6, parts: {all: {size: [0.3, 1.05, 1], fade: [0.3, 1]}}}

long_cut:
  facing: turn
  poses:
    idle: {frames: 8, parts: {all: {tall: [1.2, 1, 0.7, 0.4, 0.1], fade: [1, 1, 1, 0.4]}}}

stamped:
  poses:
    idle: {frames: 12, spill: 20, parts: {all: {size: [1.6, 1, 1, 1, 1, 1, 1], fade: [1, 1, 1, 1, 0.1]}}}
