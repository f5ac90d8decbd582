# The people met on the journey. They breathe, and blink once in a loop.
# A `prop` stays where it is drawn, and what it `dangle`s swings from its own `data-pivot`.

wayfarer:
  extends: walker
  joints:
    hair: {parent: head}
    eyes: {parent: head, pivot: [5, -52]}
    brush: {pivot: [-12, -16]}
    prop: {parent: torso, pivot: [20, -26]}
    dangle: {parent: prop}
  poses:
    idle:
      loop: 3.2
      frames: 16
      parts:
        torso: {y: [0, 1.2]}
        head: {y: [0, 0.6], turn: [-1.2, 1.2]}
        eyes: {tall: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0.25, 1, 1]}
        brush: {turn: [-7, 7, -7, 7]}
        prop: {y: [0, -1.2]}
        dangle: {turn: [-7, 7, -7, 7]}
    die: {parts: {eyes: {tall: 0.25}}}

wayfarer_sniffling:
  extends: wayfarer
  poses:
    idle: {parts: {torso: {y: [1, -0.8, 1, -0.8, 0.6, 1.2, 1.4, 1.2]}}}

wayfarer_floating:
  extends: wayfarer
  poses:
    idle: {parts: {all: {y: [-1, -5]}, torso: {y: 0}, prop: {y: 0}}}
