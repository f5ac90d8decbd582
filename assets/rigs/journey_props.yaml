# How the journey's props move. A part that only `stage1` shows moves in `idle`, like any other.

# It shrivels where it stands, and leaves its ash.
kindling:
  extends: prop
  poses:
    die:
      frames: 12
      leans: false
      parts: {whole: {turn: 0, y: [0, 8], tall: [1, 1.1, 0.6, 0.2], wide: [1, 0.9, 0.8, 0.6], fade: [1, 1, 0.6, 0]}}

glinting:
  extends: prop
  poses:
    idle:
      loop: 2
      frames: 16
      parts: {glint: {size: [0.2, 1.1, 0.7, 0.2, 0.2], turn: [-20, 0, 20, 40, 0], fade: [0, 1, 1, 0, 0]}}

smoking:
  extends: vent
  poses:
    idle: {loop: 3}

hot_spring:
  extends: vent
  poses:
    idle:
      loop: 2.8
      frames: 18
      parts: {rings: {size: [0.3, 0.6, 0.9, 1.2, 1.4, 0.3], fade: [0.4, 1, 0.7, 0.3, 0, 0]}}

campfire:
  extends: blaze
  poses:
    idle:
      loop: 0.7
      frames: 10
      parts: {sparks: {y: [6, 0, -6, -12, -3], x: [0, 2, -1, 1, 0], fade: [1, 1, 0.7, 0, 0]}}

banner:
  poses:
    idle: {loop: 2.2, frames: 10, parts: {cloth: {wide: [1, 0.86, 0.97, 0.9], turn: [0, -1.5]}}}

rustling:
  poses:
    idle: {loop: 3, frames: 10, parts: {back: {turn: [-3, 4]}, front: {turn: [0, -3, 0, 4]}}}

votive:
  poses:
    idle:
      loop: 1.8
      frames: 16
      parts:
        glow: {size: [0.92, 1.05]}
        flame: {tall: [1, 1.15, 0.9, 1.1, 0.95, 1.15], turn: [-5, 4, -2, 6]}
        sparks: {y: [4, 0, -4, -8, -2], fade: [0.4, 1, 1, 0, 0]}

luminous:
  extends: votive
  poses:
    idle: {parts: {whole: {turn: [-4, 4]}}}

pealing:
  extends: votive
  poses:
    idle: {loop: 2.2, frames: 20, parts: {load: {turn: [-8, 8]}}}

moored:
  poses:
    idle:
      loop: 3
      frames: 12
      parts: {boat: {y: [-1, 1], turn: [0, 1.2, 0, -1.2]}, ripple: {size: [0.96, 1.04]}}

beckoning:
  joints: {glint: {parent: whole}}
  poses:
    idle:
      loop: 1.2
      frames: 12
      parts: {whole: {y: [2.5, -2.5], tall: [0.96, 1.04]}, glint: {size: [0.2, 1, 0.2], fade: [0, 1, 0]}}
