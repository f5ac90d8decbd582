# How fighters move. A weapon is drawn pointing right from the hand, and each pose turns it.
# Lists are keyframes, evenly spaced. docs/art.md describes every key.

sword:
  facing: views
  joints:
    leg_far: {pivot: [-7, -15]}
    leg_near: {pivot: [7, -15]}
    torso: {pivot: [0, -14]}
    body: {parent: torso}
    back: {parent: torso, pivot: [-8, -28]}
    hand: {parent: torso, pivot: [0, -30]}
    arm: {parent: torso, pivot: [0, -27]}
    weapon: {parent: arm, pivot: [18, -26]}
    head: {parent: torso, pivot: [0, -38]}
    face: {parent: head}
    hat: {parent: head, pivot: [0, -60]}
    tail: {parent: head, pivot: [-16, -60]}
  views:
    side:
      order: [back, tail, leg_far, leg_near, body, hand, head, face, hat, weapon]
      parts: {face: {x: 5}}
    front:
      order: [back, tail, leg_far, leg_near, body, hand, head, face, hat, weapon]
      parts: {face: {y: 1}, tail: {x: 5}, back: {x: 4}}
    back:
      order: [weapon, hand, leg_far, leg_near, body, head, hat, tail, back]
      parts: {tail: {x: 14, turn: -50}, back: {x: 8}}
    portrait:
      order: [tail, head, face, hat]
      parts: {face: {x: 3}, tail: {size: 0.7}}
  poses:
    idle:
      loop: 1.3
      frames: 8
      parts:
        torso: {y: [0, 1.6]}
        head: {y: [0, 0.8], turn: [-1, 1]}
        tail: {turn: [-5, 6]}
        back: {turn: [-1, 2]}
        weapon: {turn: [-48, -43]}
    run:
      loop: 0.4
      frames: 8
      parts:
        all: {y: [0, -4.5, 0, -4.5]}
        leg_far: {turn: [42, -42], x: [0, 6]}
        leg_near: {turn: [-42, 42], x: [0, -6]}
        torso: {turn: [10, 7, 10, 7]}
        head: {turn: [-3, -6, -3, -6]}
        hat: {y: [1, -1, 1, -1]}
        tail: {turn: [8, 28, 8, 28]}
        back: {turn: [-8, -14, -8, -14]}
        hand: {x: [7, -4]}
        weapon: {turn: [-38, -58], x: [-3, 2]}
    windup:
      spill: 50
      frames: 4
      aims: true
      parts:
        all: {wide: [1, 1.08], tall: [1, 0.92]}
        torso: {turn: [-5, -14, -17]}
        arm: {turn: [-30, -75, -88]}
        weapon: {turn: [-50, -55, -62], x: 6}
        leg_near: {turn: -18}
        tail: {turn: [0, -18]}
    special:
      spill: 76
      frames: 8
      aims: true
      parts:
        all: {wide: [1, 1.12, 1.14, 1.18], tall: [1, 0.88, 0.86, 0.82], x: [0, -2, 0, -3, -1, -5, -2, -6]}
        torso: {turn: [-5, -18, -20, -24]}
        arm: {turn: [-30, -70, -78, -85]}
        weapon: {turn: [-30, -20, -25, -35], x: 14, size: [1, 1.25]}
        hand: {x: [0, 20], y: [0, -14]}
        leg_near: {turn: -30}
        leg_far: {turn: 24}
        tail: {turn: [0, 30, 10, 34, 14, 38]}
    melee:
      spill: 84
      frames: 7
      aims: true
      parts:
        all: {x: [5, 7, 6, 4, 0]}
        torso: {turn: [14, 20, 18, 12, 3]}
        arm: {turn: [5, 40, 44, 36, 8]}
        weapon: {turn: [0, 22, 26, 15, -30], x: [9, 7, 5, 3, 0]}
        leg_far: {turn: [40, 40, 35, 20, 0]}
        leg_near: {turn: [-28, -28, -20, -10, 0]}
        tail: {turn: [30, 36, 18, 0, -6]}
    throw:
      spill: 14
      frames: 5
      parts:
        torso: {turn: [16, 14, 8, 2]}
        hand: {x: [46, 48, 32, 8], y: [-8, -6, -3, 0], size: [1.25, 1.2, 1, 1]}
        weapon: {x: [-24, -24, -14, -3], turn: [-130, -130, -95, -55]}
        leg_far: {turn: [30, 25, 10, 0]}
        tail: {turn: [24, 14, 0, 0]}
    dash:
      spill: 36
      frames: 3
      parts:
        all: {wide: [1.25, 1.18, 1.05], tall: [0.78, 0.84, 0.95]}
        torso: {turn: 26}
        head: {turn: -14}
        leg_far: {turn: 70}
        leg_near: {turn: 45}
        tail: {turn: 12, wide: 1.3}
        back: {turn: -25}
        weapon: {turn: 150, x: -22, y: 4}
    block:
      spill: 44
      frames: 4
      aims: true
      parts:
        all: {tall: [0.9, 0.95, 0.95, 0.95], wide: 1.05}
        torso: {turn: -6}
        head: {y: 3}
        leg_far: {turn: 24}
        leg_near: {turn: -24}
        hand: {x: 34, y: -6}
        weapon: {turn: -98, x: 9, y: 10}
    hurt:
      spill: 14
      loop: 0.5
      frames: 4
      parts:
        torso: {turn: [-17, -11]}
        head: {turn: [-12, -2]}
        hat: {y: -3, turn: -6}
        leg_near: {turn: -32}
        hand: {x: -5, y: -9}
        tail: {turn: -30}
        weapon: {turn: [20, 30]}
    frozen:
      spill: 8
      parts:
        torso: {turn: -8}
        leg_near: {turn: -38}
        leg_far: {turn: 14}
        hand: {x: -6, y: -14}
        weapon: {turn: -80, y: -8}
    slammed:
      spill: 70
      frames: 8
      tags: [hurt]
      parts:
        all: {wide: [0.6, 0.62, 0.68, 1.12, 1], tall: [1.2, 1.2, 1.15, 0.9, 1], x: [-16, -16, -14, 0, 0], y: [-10, -10, -7, 0, 0]}
        hat: {y: [-6, -16, -18, -8, -3]}
        leg_near: {turn: [-70, -70, -60, -32]}
        leg_far: {turn: [50, 50, 40, 0]}
        hand: {x: -10, y: [-26, -26, -20, -9]}
        weapon: {x: [14, 0], turn: [-70, -70, -50, 20]}
    teeter:
      spill: 60
      loop: 0.36
      frames: 10
      tags: [hurt]
      parts:
        all: {turn: [-20, -36], x: [3, 6]}
        torso: {turn: [-4, -12]}
        head: {turn: [10, 18]}
        hat: {y: [-3, -7], turn: -8}
        tail: {turn: [-40, 10]}
        leg_near: {turn: [-50, -95]}
        leg_far: {turn: [14, 26]}
        hand: {x: [-6, -20, -10, 6], y: [-34, -18, 2, -16], size: 1.2}
        weapon: {x: [10, 0, 10, 20], y: [6, -14, -30, -12], turn: [30, -60, -130, -40]}
    fall:
      spill: 110
      frames: 22
      tags: [hurt]
      parts:
        all:
          about: [0, -36]
          size: [1, 0.92, 0.72, 0.5, 0.33, 0.2, 0.1]
          turn: [-30, -70, -150, -250, -360, -470, -580]
          y: [0, 6, 18, 29, 37, 42, 45]
          fade: [1, 1, 1, 1, 1, 0.9, 0.1]
        hat: {y: [-6, -22, -36, -46], turn: [0, -70]}
        leg_near: {turn: [-80, -20, -80, -20, -80, -20, -80]}
        leg_far: {turn: [10, 70, 10, 70, 10, 70, 10]}
        hand: {x: -12, y: [-30, -14, -30, -14, -30]}
        weapon: {x: [10, 50], y: [-14, -50], turn: [-60, 300]}
    # The legs and body are under water at once. The head bobs, and the hat is last to go.
    sink:
      spill: 70
      frames: 20
      tags: [hurt]
      parts:
        all: {y: [8, 36, 30, 36, 32, 40, 46, 50], turn: [-20, -8, 8, -8, 8, 0, 0, 0]}
        leg_near: {fade: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
        leg_far: {fade: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
        body: {fade: [1, 0, 0, 0, 0, 0, 0, 0]}
        back: {fade: [1, 0, 0, 0, 0, 0, 0, 0]}
        head: {tall: [1, 1, 1, 1, 1, 0.8, 0.4, 0.1], y: [0, 0, 0, 0, 0, -4, -10, -14], fade: [1, 1, 1, 1, 1, 1, 0.8, 0.1]}
        hand: {x: -12, y: [-10, -44, -26, -44, -26, -48, -40, -30], fade: [1, 1, 1, 1, 1, 1, 1, 0]}
        weapon: {x: 10, y: [-8, -26], turn: [-60, -110, -50, -100, -80], tall: [1, 1, 1, 0.5], fade: [1, 1, 1, 0.7, 0]}
    # A yelp out of the lava, and back into it.
    burn:
      spill: 100
      frames: 20
      tags: [hurt]
      parts:
        all:
          y: [10, -34, -52, -44, -10, 10, 10, 10]
          tall: [0.7, 1.2, 1, 1, 1.1, 0.5, 0.2, 0.1]
          wide: [1.2, 0.85, 1, 1, 0.9, 0.9, 0.6, 0.4]
          fade: [1, 1, 1, 1, 1, 1, 0.5, 0.1]
        hat: {y: [0, -8, -20, -24, -24]}
        leg_near: {turn: [-80, -20, -80, -20, -80, -20, -80]}
        leg_far: {turn: [10, 70, 10, 70, 10, 70, 10]}
        hand: {x: -12, y: -30}
        weapon: {x: 10, y: -16, turn: [-60, -100]}
    # A flight: it comes down at 0.46, bounces once, and lies on its back.
    die:
      spill: 130
      frames: 27
      parts:
        all:
          about: [0, -36]
          y: [0, -44, -64, -64, -46, -14, 24, 6, 4, 24, 19, 24, 24, 24]
          turn: [-25, -100, -175, -245, -315, -380, -440, -466, -462, -450, -446, -450, -450, -450]
          size: [1, 1.1, 1.16, 1.16, 1.12, 1.06, 1, 1, 1, 1, 1, 1, 1, 1]
          wide: [1, 1, 1, 1, 1, 1, 0.8, 1.04, 1, 0.88, 1, 1, 1, 1]
        hat: {y: [0, -8, -14, -16, -18, -18, -18], turn: [0, -10, -25, -30, -30, -30, -30]}
        tail: {turn: [-30, -60, -60, -50, 20, 0, 0]}
        hand: {x: [-6, -16, -16, -14, -6, -2, 0], y: [-10, -24, -24, -20, -6, 0, 0]}
        leg_near: {turn: [-40, -70, -70, -50, -10, -45, -5]}
        leg_far: {turn: [10, 45, 45, 30, 0, -30, 8]}
        weapon: {turn: [0, 120, 240, 380, 420, 430, 430], x: [0, 22, 34, 26, 10, 6, 6]}
    # A stamp to each side, with the weapon waved aloft and a beckoning hand.
    taunt:
      spill: 70
      frames: 20
      tags: [victory]
      parts:
        all:
          turn: [0, -13, 0, 13, 0, -13, 0, 0]
          y: [0, -7, 0, -7, 0, -7, 0, 0]
          tall: [1, 1.05, 0.88, 1.05, 0.88, 1.05, 0.9, 1]
          wide: [1, 0.97, 1.1, 0.97, 1.1, 0.97, 1.08, 1]
        leg_near: {turn: [0, -75, -20, 0, -20, -75, -20, 0]}
        leg_far: {turn: [0, 0, 20, 75, 20, 0, 20, 0]}
        head: {turn: [0, 10, 0, -10, 0, 10, 0, 0]}
        hat: {y: [0, 0, -5, 0, -5, 0, -4, 0]}
        tail: {turn: [0, 25, -20, 25, -20, 25, -10, 0]}
        hand: {x: [0, -14, -8, -14, -8, -14, -8, 0], y: [0, -22, -10, -22, -10, -22, -10, 0], size: 1.2}
        weapon: {x: [0, 16, 16, 16, 16, 16, 12, 0], y: [0, -22, -24, -22, -24, -22, -14, 0], turn: [-48, -68, -25, -80, -25, -68, -50, -48]}
    victory:
      spill: 34
      loop: 0.7
      frames: 10
      parts:
        all: {y: [0, -16, -12, 0], tall: [0.9, 1.06, 1, 0.96], wide: [1.08, 0.96, 1, 1.03]}
        leg_far: {turn: [0, 28, 20, 0]}
        leg_near: {turn: [0, -28, -20, 0]}
        head: {turn: -7}
        tail: {turn: [10, -20, 10, 25]}
        hand: {x: -8, y: [-6, -20, -18, -8]}
        weapon: {x: 11, y: [-14, -26, -24, -16], turn: [-70, -82, -80, -72]}

glaive:
  extends: sword
  poses:
    idle:
      parts: {weapon: {turn: [-76, -73], x: 8}}
    run:
      parts: {weapon: {turn: [-28, -38]}}
    windup:
      parts: {arm: {turn: [-30, -90, -110]}, weapon: {turn: [-40, -45, -50]}}
    melee:
      parts: {arm: {turn: [0, 55, 64, 50, 10]}, weapon: {turn: [0, 20, 24, 5, -50]}}
    block:
      parts: {weapon: {turn: [-60, -130, -92, -92], y: 0}}

dagger:
  extends: sword
  poses:
    idle:
      loop: 0.8
      parts: {torso: {y: [1, 3], turn: 5}, weapon: {turn: [-20, -14]}}
    run:
      loop: 0.32
      parts: {torso: {turn: [22, 19, 22, 19]}, head: {turn: -14}, weapon: {turn: [160, 168], x: -30, y: 2}}
    windup:
      parts: {arm: {turn: [20, 60, 72]}, weapon: {turn: [20, 40, 50]}}
    melee:
      parts: {arm: {turn: [-10, -55, -60, -45, -8]}, weapon: {turn: [0, -10, -14, -10, -15]}}

tool:
  extends: sword
  poses:
    idle:
      parts: {weapon: {turn: [-66, -61], x: 5}}
    windup:
      parts: {all: {y: [0, -4, -6], tall: [1, 1.08], wide: [1, 0.95]}, arm: {turn: [-40, -85, -95]}, weapon: {x: 14}}
    melee:
      parts:
        all: {tall: [0.86, 0.9, 0.95, 1], wide: [1.1, 1.06, 1.02, 1]}
        arm: {turn: [0, 14, 14, 10, 0]}
        weapon: {turn: [-10, 0, 0, -8, -45]}

mob:
  extends: sword
  facing: mirror
  poses:
    idle:
      loop: 0.3
      frames: 6
      parts:
        all: {y: [0, -7, 0, -7]}
        leg_far: {turn: [50, -50]}
        leg_near: {turn: [-50, 50]}
        torso: {turn: 14}
        face: {x: 5}
        weapon: {turn: [-60, -30]}
    signal:
      frames: 6
      parts: {all: {size: [0.4, 1, 1], y: [0, -10, 0, -10, 0]}, weapon: {turn: -75}}

spear:
  extends: glaive
  poses:
    special:
      parts: {arm: {turn: [5, 18, 20, 24]}, weapon: {turn: 0, x: [0, -24, -28, -32]}}
    run:
      parts: {weapon: {turn: [-14, -22]}}
    windup:
      parts: {arm: {turn: [4, 12, 16]}, weapon: {turn: [-14, -2, 0], x: [-6, -20, -26]}}
    melee:
      parts:
        arm: {turn: [-14, -20, -18, -12, -3]}
        weapon: {turn: [0, 0, 0, -4, -35], x: [24, 32, 26, 10, 2]}
    block:
      parts: {weapon: {turn: -94}}
