# How the journey's monsters, bosses and spells move. The part `tell` is the glint of a wind-up.

monster:
  facing: mirror
  poses:
    idle: {loop: 1.4, frames: 8, parts: {body: {tall: [1, 1.03]}, head: {y: [0, -1]}}}
    run:
      loop: 0.42
      frames: 8
      parts: {all: {y: [0, -2.5, 0, -2.5], turn: 4}, leg_far: {turn: [30, -30]}, leg_near: {turn: [-30, 30]}}
    signal: {frames: 10, spill: 14, parts: {tell: {size: [0.3, 1.2, 0.9, 1, 1.4], turn: [0, 90]}}}
    strike: {frames: 5, spill: 18}
    hurt: {frames: 3, spill: 8, parts: {all: {x: [-4, -1], turn: [-12, -3], tall: [0.9, 1]}}}
    frozen: {}
    appear: {frames: 6, parts: {all: {wide: [0.5, 0.9, 1], tall: [0.15, 1.12, 1]}}}
    die:
      frames: 12
      spill: 40
      parts: {all: {turn: [0, -55, -92, -84, -88, -88], x: [0, 8, 16, 18, 18, 18], y: [0, -14, -7, -9, -7, -7]}}

biped:
  extends: monster
  joints: {head: {parent: body}, weapon: {parent: body}}
  poses:
    idle: {parts: {weapon: {turn: [0, 6]}}}
    run: {parts: {weapon: {turn: [-14, 14]}}}
    signal: {parts: {all: {tall: [1, 0.9]}, body: {turn: [0, -16, -20]}, weapon: {turn: [0, -75, -88], x: [0, 10, 12], y: [0, -7], size: [1, 1.45]}}}
    strike: {parts: {all: {x: [11, 9, 0]}, body: {turn: [22, 16, 0]}, weapon: {turn: [-10, 30, 0], size: [1.4, 1]}}}

boar:
  extends: monster
  joints: {head: {parent: body}, mane: {parent: body}, tail: {parent: body}}
  poses:
    idle: {parts: {head: {turn: [0, 5]}, tail: {turn: [-12, 12]}}}
    run:
      loop: 0.34
      parts: {all: {turn: [-3, 3]}, leg_far: {turn: 0, x: [5, -5]}, leg_near: {turn: 0, x: [-5, 5]}}
    signal:
      frames: 14
      parts:
        all: {x: [0, -7]}
        body: {turn: [0, 8, 9]}
        head: {turn: [0, 12, 14]}
        mane: {tall: [1, 1.5, 1.6]}
        leg_near: {x: [0, 5, -7, 5, -7, 5, -7]}
    strike:
      parts:
        all: {wide: [1.3, 1.15, 1], tall: [0.86, 1], y: [-4, 0]}
        head: {turn: [10, -26, -8]}
        leg_far: {x: [7, 0]}
        leg_near: {x: [-7, 0]}
    die: {parts: {all: {turn: [0, -100, -180, -172, -180, -180], x: 0, y: [0, -12, 3, 0, 3, 3], about: [0, -20]}, mane: {tall: [1, 0.3, 0.3]}}}

shieldbearer:
  extends: biped
  poses:
    signal:
      parts:
        body: {turn: [0, -12, -16]}
        weapon: {turn: [0, 20, 10], x: 0, y: [0, -12, -14]}
        shield: {x: [0, -5, -7], y: [0, -5, -7], turn: [0, -12, -16]}
    strike: {parts: {weapon: {turn: [75, 85, 0], x: [8, 8, 0], y: [-18, -16, 0]}, shield: {x: [10, 8, 0], turn: [16, 10, 0]}}}
    die: {parts: {shield: {turn: [0, 20, 14], y: [0, 16, 20], x: [0, -14, -16]}}}

slime_well:
  extends: monster
  facing: fixed
  poses:
    idle: {parts: {goo: {tall: [0.92, 1.05]}, bubbles: {y: [3, -5], fade: [1, 0.4]}}}
    signal: {parts: {goo: {tall: [1, 1.5, 1.4, 1.9], wide: [1, 1.15]}, ring: {x: [0, -1, 1, -1, 1, -1.5, 1.5, -2, 2, 0]}, bubbles: {y: [0, -18]}}}
    strike: {parts: {goo: {tall: [2, 0.4, 0.9], wide: [0.7, 1.15, 1]}, bubbles: {size: [1.5, 2.2], y: -14, fade: [1, 0]}}}
    die:
      parts:
        all: {turn: 0, x: 0, y: 0}
        ring: {tall: [1, 0.6, 0.65, 0.65], wide: [1, 1.1]}
        frame: {turn: [0, -9, -7, -7], tall: [1, 0.55, 0.6, 0.6], y: [0, 5, 4, 4]}

tree_spirit:
  extends: monster
  joints: {crown: {parent: body}, arm_far: {parent: body}, arm_near: {parent: body}}
  poses:
    idle: {loop: 2.4, parts: {crown: {turn: [-3, 3]}, arm_far: {turn: [5, -3]}, arm_near: {turn: [-5, 3]}}}
    run: {loop: 0.9, parts: {all: {turn: [-4, 5]}, leg_far: {turn: [16, -16]}, leg_near: {turn: [-16, 16]}, crown: {turn: [4, -4]}}}
    signal: {parts: {body: {tall: [1, 1.12, 1.16]}, arm_far: {turn: [0, 55, 70], size: [1, 1.4]}, arm_near: {turn: [0, -55, -70], size: [1, 1.4]}}}
    strike:
      parts:
        body: {tall: [0.72, 0.8, 1], wide: [1.2, 1.1, 1]}
        arm_far: {turn: [-16, -10, 0], size: [1.45, 1]}
        arm_near: {turn: [16, 10, 0], size: [1.45, 1]}
    die: {parts: {crown: {fade: [1, 1, 0.6, 0, 0]}, arm_far: {turn: [0, -35, -35]}, arm_near: {turn: [0, 25, 25]}}}

lantern_ghost:
  extends: monster
  joints: {tongue: {parent: body}, fuse: {parent: body}}
  poses:
    idle: {loop: 1.2, parts: {all: {y: [2, -2]}, body: {turn: [-5, 5]}, tongue: {turn: [-8, 12]}, fuse: {tall: [1, 1.2, 0.9, 1.15]}}}
    run: {loop: 0.7, parts: {all: {y: [2, -2]}, body: {turn: [4, 14]}, tongue: {turn: [-12, 22]}, fuse: {tall: [1, 1.2, 0.9, 1.15]}}}
    signal: {parts: {body: {size: [1, 1.25]}}}
    strike: {parts: {body: {size: 1.25}}}
    die: {parts: {all: {turn: 0, x: 0, y: 0, fade: [1, 0, 0, 0]}}}

bursting_lantern:
  extends: passing
  poses:
    signal:
      frames: 14
      parts:
        body: {size: [1, 1.2, 1.08, 1.35, 1.2, 1.55], turn: [0, -7, 7, -9, 9, -11, 11, 0]}
        rays: {size: [0.5, 1, 0.85, 1.2, 1.05, 1.5], turn: [0, 70]}

marsh_spider:
  extends: monster
  poses:
    idle: {parts: {rump: {size: [1, 1.05]}, fore: {turn: [0, -7]}}}
    run:
      loop: 0.26
      frames: 6
      parts: {all: {y: [0, -1], turn: 0}, leg_far: {turn: [8, -8]}, leg_near: {turn: [-8, 8]}, fore: {turn: [8, -18]}}
    signal: {parts: {rump: {turn: [0, 30, 38], size: [1, 1.2]}, head: {turn: [0, -22], y: [0, -5]}, fore: {turn: [0, -65, -80]}}}
    strike: {parts: {all: {x: [-5, 0]}, head: {x: [7, 0]}, rump: {size: [0.82, 1]}, fore: {turn: [-30, 0]}}}
    die:
      parts:
        all: {turn: [0, -100, -180, -172, -180, -180], x: 0, y: [0, -12, 3, 0, 3, 3], about: [0, -18]}
        leg_far: {wide: [1, 0.6]}
        leg_near: {wide: [1, 0.6]}

umbrella_ghost:
  extends: monster
  joints: {tongue: {parent: body}}
  poses:
    idle: {loop: 1, parts: {all: {turn: [-4, 4]}, tongue: {turn: [-10, 12]}}}
    run:
      loop: 0.46
      parts: {all: {y: [0, -11, -9, 0], tall: [0.86, 1.06, 1, 0.96]}, body: {wide: [1.1, 0.85, 1.15, 1.2]}, tongue: {turn: [-10, 30, 0, -25]}}
    signal: {parts: {all: {turn: [0, -18]}, body: {wide: [1, 1.5, 1.55], tall: [1, 0.92, 0.9], y: [0, -5]}}}
    strike: {spill: 30, parts: {all: {turn: [72, 55, 0], x: [8, 6, 0], about: [0, -22]}, body: {wide: [0.55, 0.7, 1], tall: [1.15, 1]}}}
    die: {parts: {body: {wide: [1.3, 0.6, 0.6]}}}

bone_priest:
  extends: biped
  poses:
    run: {loop: 0.7, parts: {all: {y: [0, -1, 0, -1], turn: [-1, 5]}, weapon: {turn: [-5, 7]}}}
    signal: {parts: {all: {tall: [1, 1.08]}, body: {turn: [0, -7, -9]}, weapon: {turn: [0, 6, 4], x: 0, y: [0, -12, -14], size: 1}, halo: {y: [6, -10], fade: [0, 1, 1]}}}
    strike: {parts: {all: {x: [3, 0]}, body: {turn: [10, 6, 0]}, weapon: {turn: [36, 28, 0], size: 1}, halo: {y: [-10, -22], fade: [1, 0]}}}
    die:
      parts:
        all: {turn: 0, x: 0, y: 0}
        body: {tall: [1, 0.3, 0.3, 0.3], wide: [1, 1.25, 1.25, 1.25]}
        head: {turn: [0, -10, -40, -35], x: [0, -2, -6, -6], y: [0, 4, 14, 14]}
        weapon: {turn: [0, 30, 80, 80], y: [0, 0, 4, 4]}
  joints: {head: {keeps_shape: true}, weapon: {keeps_shape: true}}

pale_ghost:
  extends: monster
  poses:
    idle: {loop: 2, frames: 10, parts: {all: {y: [2, -3], fade: [0.95, 0.75]}, tail: {turn: [-8, 10]}, wisps: {y: [-4, 4]}, arms: {turn: [0, 8]}}}
    run: {loop: 1.2, frames: 10, parts: {all: {y: [2, -3], turn: 9, fade: [0.95, 0.75]}, tail: {turn: [4, 22]}, wisps: {y: [-4, 4]}}}
    signal: {parts: {all: {size: [1, 1.22], turn: [0, -12]}, arms: {turn: [0, -35, -42], x: [0, 5], size: [1, 1.35]}, wisps: {size: [1, 1.25]}}}
    strike: {parts: {all: {x: [12, 0], turn: [22, 5]}, arms: {wide: [1.7, 1], turn: [-15, 10]}, tail: {turn: [30, 0]}}}
    die: {parts: {all: {turn: 0, x: 0, y: [0, -18], wide: [1, 0.3], tall: [1, 1.4], fade: [1, 0.7, 0]}}}

snow_ape:
  extends: biped
  poses:
    run: {parts: {arm_far: {turn: [16, -16]}}}
    signal: {parts: {all: {tall: [1, 1.06]}, body: {turn: [0, -8, -12]}, weapon: {turn: [0, -125, -140], x: [0, 4], y: [0, -12, -15], size: [1, 1.3]}, arm_far: {turn: [0, 50]}}}
    strike: {parts: {all: {x: [4, 0]}, weapon: {turn: [-75, -20, 0], size: [1.2, 1]}}}

sickle_weasel:
  extends: biped
  joints: {arm_far: {parent: body}}
  poses:
    idle: {loop: 0.7, parts: {tail: {turn: [-6, 8]}, wind: {wide: [0.9, 1.1]}, body: {turn: [-3, 4]}}}
    run: {loop: 0.26, parts: {body: {turn: [24, 32]}, head: {turn: -22}, tail: {turn: [-32, -18]}, wind: {wide: [1, 1.25], x: -6}}}
    signal: {parts: {weapon: {turn: [0, -70, -80]}, arm_far: {turn: [0, -80, -95], size: [1, 1.3]}, tail: {turn: [0, -18]}, wind: {size: [1, 1.4]}}}
    strike: {parts: {arm_far: {turn: [10, 40, 0], size: [1.4, 1]}, tail: {turn: [-35, 0]}}}
    die: {parts: {tail: {turn: [0, -50, -50]}}}

old_tusk:
  extends: boar
  joints: {fire: {parent: body}}
  poses:
    idle: {loop: 1.8, frames: 12, parts: {head: {turn: [0, 3]}, fire: {tall: [1, 1.1, 0.95, 1.12, 1, 1.08]}}}
    run: {loop: 0.56, parts: {all: {turn: [-2, 2], y: [0, -4, 0, -4]}, leg_far: {x: [10, -10]}, leg_near: {x: [-10, 10]}, fire: {tall: [1, 1.12, 0.95, 1.1]}}}
    signal: {parts: {all: {x: [0, -14]}, mane: {tall: [1, 1.25, 1.3]}, fire: {tall: [1, 1.3]}, leg_near: {x: [0, 10, -14, 10, -14, 10, -14]}}}
    strike: {spill: 36, parts: {all: {wide: [1.18, 1.1, 1]}, leg_far: {x: [14, 0]}, leg_near: {x: [-14, 0]}}}
    die:
      frames: 16
      parts:
        all: {turn: [0, -14, -16, 3, 0, 0], y: 0, about: [-50, 0]}
        body: {y: [0, 0, 0, 22, 17, 20], tall: [1, 1, 1, 0.86, 0.94, 0.9]}
        head: {turn: [0, -22, -24, 12, 4, 6]}
        mane: {tall: [1, 1, 0.7]}
        leg_far: {tall: [1, 1, 1, 0.4, 0.4, 0.4], wide: [1, 1, 1, 1.4, 1.4, 1.4], about: [0, 0]}
        leg_near: {tall: [1, 1, 1, 0.4, 0.4, 0.4], wide: [1, 1, 1, 1.4, 1.4, 1.4], about: [0, 0]}

catfish_lord:
  extends: monster
  joints:
    crown: {parent: body, keeps_shape: true}
    fin_far: {parent: body}
    fin_near: {parent: body}
    whisker_far: {parent: body}
    whisker_near: {parent: body}
  poses:
    idle:
      loop: 2
      frames: 12
      parts: {tail: {turn: [-5, 5]}, whisker_far: {turn: [-6, 7]}, whisker_near: {turn: [6, -7]}, surf: {wide: [1, 1.05]}, storm: {y: [-3, 3]}}
    run:
      loop: 0.8
      frames: 10
      parts:
        all: {y: 0, turn: 0}
        body: {turn: [-2, 6], tall: [1, 0.96, 1, 0.96]}
        tail: {turn: [10, -12]}
        whisker_far: {turn: [10, -6]}
        whisker_near: {turn: [8, -12]}
        surf: {tall: [1, 1.25, 1, 1.25]}
    signal:
      spill: 24
      parts:
        body: {tall: [1, 1.16, 1.2], wide: [1, 0.95], turn: [0, -8]}
        tail: {turn: [0, 10], size: [1, 1.2]}
        fin_near: {turn: [0, -20], y: [0, -16]}
        fin_far: {turn: [0, 70]}
        whisker_far: {turn: [0, 45, 55]}
        whisker_near: {turn: [0, -45, -55]}
        surf: {tall: [1, 1.7]}
    strike:
      spill: 30
      parts:
        body: {tall: [0.74, 0.85, 1], wide: [1.2, 1.1, 1], turn: [7, 0]}
        crown: {y: [-18, -14, 0]}
        tail: {turn: [-38, -20, 0]}
        fin_near: {turn: [35, 0]}
        surf: {size: [1.5, 1.3, 1]}
    die:
      frames: 16
      parts:
        all: {turn: 0, x: 0, y: 0}
        body: {tall: [1, 1.15, 0.55, 0.66, 0.6], wide: [1, 0.92, 1.18, 1.1, 1.14]}
        crown: {x: [0, 4, 14, 22, 24], y: [0, -26, -20, 4, 6], turn: [0, 10, 20, 32, 28]}
        tail: {turn: [0, 10, -50, -42, -48]}
        fin_near: {turn: [0, -10, 60, 60, 60]}
        whisker_far: {turn: [0, 40, -35, -30, -32]}
        whisker_near: {turn: [0, -40, 35, 30, 32]}

snow_queen:
  extends: monster
  joints: {head: {parent: body}, hair: {parent: body}, halo: {parent: body}, arm_far: {parent: body}, arm_near: {parent: body}}
  poses:
    idle:
      loop: 2.4
      frames: 16
      parts:
        all: {y: [2, -3]}
        body: {tall: 1}
        hair: {turn: [-3, 5]}
        train: {wide: [1, 1.1]}
        halo: {turn: [-7, 7]}
        arm_far: {turn: [-12, -5]}
        arm_near: {turn: [12, 5]}
        flurry: {turn: [-7, 7], y: [-4, 4]}
    run:
      loop: 1.1
      frames: 10
      parts: {all: {y: [2, -3], turn: 7}, hair: {turn: [6, 14]}, train: {wide: [1.1, 1.25]}, arm_far: {turn: [4, 12]}, arm_near: {turn: [22, 28]}, flurry: {x: [-4, -12]}}
    signal:
      spill: 24
      parts:
        all: {y: [0, -10]}
        body: {turn: [0, -6]}
        hair: {turn: [0, 26, 32]}
        halo: {size: [1, 1.3], turn: [0, 60]}
        arm_far: {turn: [0, 50, 60]}
        arm_near: {turn: [0, -50, -60]}
        flurry: {turn: [0, 120]}
    strike:
      spill: 30
      parts: {all: {x: [12, 0], turn: [14, 10, 0]}, hair: {turn: [22, 4]}, train: {wide: [1.4, 1]}, arm_near: {turn: [-16, 8], wide: [1.3, 1]}, arm_far: {turn: [22, 0]}, flurry: {size: [1.4, 1]}}
    die:
      frames: 16
      parts:
        all: {turn: 0, x: 0, y: [0, -8, 8, 8]}
        body: {tall: [1, 1.05, 0.6, 0.45], wide: [1, 1, 1.1, 1.2], about: [0, 0]}
        head: {turn: [0, -18, 16, 24], tall: [1, 1, 1.5, 1.9]}
        hair: {turn: [0, 25, -14, -20]}
        arm_far: {turn: [0, 50, -20, -25]}
        arm_near: {turn: [0, -50, 20, 25]}

# Missiles, spells and marks.

grave_flame:
  facing: turn
  poses:
    idle: {loop: 0.3, frames: 4, parts: {fire: {wide: [1, 1.15], tall: [1.08, 0.92]}}}

icicle:
  facing: turn
  poses:
    signal: {frames: 4, parts: {all: {size: [0.3, 1.1, 1]}}}

dropped:
  poses:
    signal:
      frames: 40
      parts:
        shade: {size: [0.3, 1.1]}
        whole: {y: [-170, -170, -168, -160, -138, -85, 0], size: [0.3, 1, 1, 1, 1, 1, 1], fade: [0, 1, 1, 1, 1, 1, 1]}
    die: {frames: 8, parts: {rubble: {size: [1.3, 1, 1, 1, 1]}}}

lobbed:
  extends: dropped
  poses:
    signal: {parts: {whole: {y: [-190, -185, -169, -142, -106, -58, 0], turn: [-200, 0], size: [0.7, 1]}}}

healing_spring:
  poses:
    idle:
      loop: 1.4
      frames: 14
      parts:
        ripple: {size: [0.4, 0.6, 0.8, 1, 1.15, 0.4], fade: [0.4, 1, 1, 0.7, 0, 0]}
        jet: {tall: [1, 1.18, 0.95, 1.12]}
        one: {y: [0, -6, -14, -22], fade: [0.6, 1, 1, 0]}
        two: {y: [-14, -22, 0, -6], fade: [1, 0, 0.6, 1]}
    appear: {frames: 8, parts: {all: {size: [0.2, 0.85, 1]}}}
    die: {frames: 8, parts: {all: {size: [1, 0.8], fade: [1, 0]}}}

whirlpool:
  poses:
    idle:
      loop: 0.3
      frames: 6
      parts:
        outer: {turn: [0, -10, -20, -30, -40, -50]}
        water: {turn: [0, -10, -20, -30, -40, -50]}
        eye: {turn: [0, -20, -40, -60, -80, -100]}
    appear: {frames: 10, parts: {all: {size: [0.2, 0.8, 1], turn: [120, 0]}}}
    die: {frames: 10, parts: {all: {size: [1, 0.15], turn: [0, -160], fade: [1, 1, 0]}}}

ironclad:
  poses:
    idle: {loop: 1.2, frames: 10, parts: {one: {y: [-1.5, 1.5]}, two: {y: [1.5, -1.5]}, gleam: {size: [0.1, 1.1, 0.1, 0.1]}}}

gale_line:
  facing: turn
  poses:
    idle: {frames: 6, parts: {all: {wide: [0.5, 0.95, 1, 1], tall: [1.2, 0.4], fade: [1, 0.9, 0.1]}}}
