# How the village's creatures move. One that hunts is idle, runs, signals and strikes.

slime:
  facing: mirror
  poses:
    idle: {loop: 0.9, frames: 6, parts: {body: {wide: [1, 1.07], tall: [1, 0.92]}}}
    run:
      loop: 0.5
      frames: 8
      parts: {body: {y: [0, -7, -6, 0], wide: [1.16, 0.9, 0.95, 1.05], tall: [0.8, 1.14, 1.05, 0.95]}}
    signal: {frames: 4, parts: {body: {x: [0, -4], wide: [1, 1.3], tall: [1, 0.66]}}}
    strike: {frames: 4, parts: {body: {x: [10, 11, 5, 0], y: [-6, -3, 0, 0], turn: [22, 14, 0], tall: [1.15, 1]}}}
    appear: {frames: 4, parts: {body: {wide: [0.5, 0.9, 1], tall: [0.15, 1.2, 1]}}}
    die: {frames: 10, parts: {body: {wide: [1.2, 1.5, 1.5, 1.5], tall: [0.7, 0.2, 0.15, 0.15]}}}

walker:
  extends: tool
  facing: mirror
  poses:
    signal:
      frames: 4
      spill: 30
      parts: {torso: {turn: [-4, -15]}, weapon: {turn: [-65, -115]}}
    strike:
      frames: 4
      spill: 10
      parts: {torso: {turn: [16, 16, 4]}, weapon: {turn: [5, 12, -45], x: [10, 8, 2]}}

bowman:
  extends: walker
  poses:
    idle: {parts: {weapon: {turn: [10, 14]}}}
    run: {parts: {weapon: {turn: [25, 10]}}}
    signal: {parts: {torso: {turn: [0, -7]}, weapon: {turn: [10, 0], x: [4, 10], y: -8}}}
    strike: {parts: {torso: {turn: [6, 2, 0]}, weapon: {turn: 0, x: [14, 10, 5], y: -8}}}

stander:
  extends: walker
  poses:
    idle: {loop: 2.4, parts: {weapon: {turn: [-86, -84], x: 12, y: 10}}}

tengu:
  facing: mirror
  joints: {wings: {pivot: [0, -26]}}
  poses:
    idle: {loop: 0.5, frames: 6, parts: {all: {y: [2, -2]}, wings: {tall: [1.1, 0.45]}}}
    run: {loop: 0.4, frames: 6, parts: {all: {y: [2, -2], turn: 9}, wings: {tall: [1.1, 0.4]}}}
    signal: {frames: 4, parts: {all: {y: [0, -7], turn: [0, -14]}, wings: {tall: [1, 1.25]}, fan: {turn: [0, -80]}}}
    strike: {frames: 4, parts: {all: {x: [9, 0], y: [8, 0], turn: [22, 4]}, wings: {tall: 0.5}, fan: {turn: [50, 0]}}}
    die: {frames: 10, spill: 50, parts: {all: {turn: [0, -70, -90], y: [0, 6, 6]}, wings: {tall: [1, 0.4]}}}

hornet:
  extends: flier
  poses:
    idle: {loop: 0.2, frames: 4, parts: {all: {y: [-1, 1]}, wings: {tall: [1, 0.35]}}}
    signal: {frames: 6}
    strike: {parts: {all: {turn: -50, x: 6, y: 8}, wings: {tall: 0.6}}}

hound:
  facing: mirror
  poses:
    idle: {loop: 0.5, frames: 6, parts: {tail: {turn: [-10, 12]}, head: {y: [0, 0.6]}}}
    run:
      loop: 0.28
      frames: 6
      parts: {all: {y: [0, -4], turn: [-6, 6]}, leg_far: {turn: [50, -30]}, leg_near: {turn: [-50, 30]}}
    signal: {parts: {all: {x: -3, tall: 0.85}}}
    strike: {frames: 3, parts: {all: {x: [9, 0], y: [-6, 0], turn: [-16, 0]}}}

tower:
  extends: prop
  facing: mirror
  poses:
    signal: {parts: {bowman: {x: -2}}}
    strike: {frames: 2, parts: {bowman: {x: [3, 0]}}}

pit:
  joints: {spikes: {pivot: [0, 8]}}
  poses:
    appear: {frames: 6, parts: {all: {size: [0.3, 1.1, 1]}}}
    sprung: {frames: 12, parts: {spikes: {tall: [1.2, 1, 0.7, 0.15, 0.15, 0.15, 0.4]}}}

wings:
  poses:
    idle: {loop: 0.35, frames: 6, parts: {wings: {tall: [1.1, 0.4]}}}

rising:
  poses:
    idle:
      loop: 0.8
      frames: 8
      parts:
        one: {y: [0, -6, -14, -22], fade: [0.6, 1, 1, 0]}
        two: {y: [-14, -22, 0, -6], fade: [1, 0, 0.6, 1]}

ogre:
  extends: tool
  poses:
    special:
      frames: 6
      spill: 50
      aims: false
      parts:
        all: {wide: [1, 0.97, 0.95], tall: [1, 1.06, 1.1], x: [0, -1, 0, -2, 0, -2]}
        torso: {turn: [-2, -7]}
        arm: {turn: [-10, -40, -48]}
        weapon: {turn: [-50, -55], x: 10, size: 1}
        hand: {x: [0, -4], y: [0, -22]}
        leg_near: {turn: [0, -35]}
        leg_far: {turn: 6}
