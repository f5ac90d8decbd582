# How fighters move. A weapon is drawn pointing right from the hand, and each pose turns it.
# Lists are keyframes, evenly spaced. docs/making/art.md describes every key.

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
    # Taking aim, with a throw or a powerup that is held to charge.
    draw:
      spill: 30
      frames: 6
      parts:
        all: {wide: [1, 1.06], tall: [1, 0.94]}
        torso: {turn: [-2, -9]}
        hand: {x: [-2, -12], y: [-6, -22], size: 1.2}
        leg_far: {turn: 22}
        leg_near: {turn: -22}
        weapon: {turn: -20}
    # Held over another's head, on its back and kicking.
    carried:
      spill: 100
      loop: 0.3
      frames: 6
      tags: [hurt]
      parts:
        all: {about: [0, -36], y: -68, turn: [-94, -86]}
        leg_near: {turn: [-60, 10]}
        leg_far: {turn: [20, -50]}
        hand: {x: [-4, 14], y: [-8, -16]}
        weapon: {turn: [10, -30]}
    # Thrown or launched: one somersault, and down on its feet.
    tumble:
      spill: 110
      frames: 18
      tags: [hurt]
      parts:
        all: {about: [0, -36], y: [-24, -58, -72, -66, -42, 0], turn: [-50, -360]}
        hat: {y: [-4, -10, -10, 0]}
        leg_near: {turn: [-70, -70, -20]}
        leg_far: {turn: [40, 40, 10]}
        hand: {x: -12, y: [-24, -24, -8]}
        weapon: {turn: [0, 40, -30], x: 8}
    # Tripped: flat on its face, and up again.
    sprawl:
      spill: 80
      frames: 16
      tags: [hurt]
      parts:
        all: {about: [0, -30], turn: [88, 88, 86, 88, 88, 80, 50, 10], y: [12, 12, 10, 12, 12, 10, 4, 0]}
        head: {turn: [-30, -40, -50, -44, -44, -44, -30, 0]}
        leg_near: {turn: [20, 70, 30, 60, 20, 40, 10, 0]}
        leg_far: {turn: [50, 20, 60, 10, 40, 10, 20, 0]}
        weapon: {turn: [-90, -90, -90, -90, -90, -90, -80, -48]}
    stomp:
      spill: 30
      frames: 8
      parts:
        all: {wide: [1.3, 1.22, 1.12, 1.1, 1], tall: [0.7, 0.78, 0.88, 0.9, 1]}
        hat: {y: [-12, -8, 0, 0, 0]}
        leg_far: {turn: [34, 34, 30, 10], x: -4}
        leg_near: {turn: [-34, -34, -30, -10], x: 4}
    ride:
      spill: 40
      loop: 0.24
      frames: 4
      tags: [victory]
      parts:
        all: {y: [-4, -6]}
        torso: {turn: -14}
        hat: {x: -3, y: [-3, -6], turn: -12}
        tail: {turn: [10, 34], wide: 1.3}
        leg_near: {turn: -70}
        leg_far: {turn: -50}
        hand: {x: -10, y: [-26, -32]}
        weapon: {turn: [-70, -80], x: 6, y: -8}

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

# Bare arms, drawn straight out from the shoulders. The tag `open` opens the hands, and `reach`
# brings the far arm across the belly.
wrestler:
  extends: sword
  joints:
    leg_far: {pivot: [-16, -22]}
    leg_near: {pivot: [16, -22]}
    arm: {pivot: [22, -47]}
    arm_far: {parent: torso, pivot: [-27, -47]}
    arm_near: {parent: arm, pivot: [27, -47]}
    arm_across: {parent: torso, pivot: [-14, -38]}
    head: {pivot: [0, -48]}
    hat: {pivot: [0, -70]}
  views:
    side:
      order: [leg_far, leg_near, arm_near, body, head, face, hat, arm_far, arm_across]
      parts: {head: {x: 4}, face: {x: 4}}
    front:
      order: [leg_far, leg_near, body, head, face, hat, arm_far, arm_near, arm_across]
      parts: {arm_across: {x: -24, y: -6, turn: 66}}
    back:
      order: [arm_far, arm_across, arm_near, leg_far, leg_near, body, head, hat]
      parts: {arm_across: {x: -10, y: 8, turn: -116}}
    portrait:
      order: [head, face, hat]
      parts: {all: {y: 7}}
  poses:
    idle:
      loop: 1.8
      parts:
        body: {about: [0, -16], wide: [1, 1.04]}
        arm_far: {turn: [-58, -52]}
        arm_near: {turn: [52, 46]}
    run:
      loop: 0.52
      parts:
        all: {y: [0, -3, 0, -3], turn: [-5, 5]}
        leg_far: {turn: [26, -22], x: [0, 4]}
        leg_near: {turn: [-26, 22], x: [0, -4]}
        torso: {turn: 5}
        body: {about: [0, -16], wide: [1.05, 0.98, 1.05, 0.98]}
        arm_far: {turn: [-85, -35]}
        arm_near: {turn: [15, 65]}
    windup:
      tags: [open]
      parts:
        all: {wide: [1.02, 1.12], tall: [0.98, 0.86]}
        torso: {turn: [2, 8, 10]}
        arm: {turn: 0}
        arm_far: {turn: [-30, 10, 24]}
        arm_near: {turn: [20, -30, -44]}
        leg_far: {turn: 20}
    melee:
      tags: [open, reach]
      parts:
        all: {x: [9, 12, 10, 5, 0]}
        arm: {turn: [-14, -20, -18, -12, -3]}
        arm_across: {x: [14, 22, 20, 8, 0], turn: [-6, -8, -6, 4, 26]}
        arm_near: {x: [6, 12, 10, 4, 0], turn: [-6, -8, -6, 10, 40], size: [1.15, 1.2, 1.1, 1, 1]}
    # The shiko: one leg climbs high, hangs there, and comes down in `stomp`.
    special:
      frames: 12
      aims: false
      parts:
        all: {about: [-16, 0], x: 0, wide: [1.08, 1, 1, 1], tall: [0.9, 1, 1.02, 1.04], turn: [0, -16, -25, -28]}
        torso: {turn: [0, -4]}
        head: {turn: [0, 18]}
        arm: {turn: 0}
        arm_far: {turn: [-50, -20, -10]}
        arm_near: {turn: [40, -20, -40]}
        leg_near: {turn: [-10, -70, -98, -106], x: [0, 9, 12], tall: [1, 1.4, 1.55]}
        leg_far: {turn: [0, 16, 25, 28]}
    stomp: {parts: {arm_far: {turn: -70}, arm_near: {turn: 70}}}
    lift:
      spill: 30
      loop: 0.5
      frames: 6
      tags: [open]
      parts:
        all: {wide: [1.06, 1.03], tall: [0.94, 0.97]}
        arm_far: {turn: [80, 84], y: -6, wide: 1.25}
        arm_near: {turn: [-80, -84], y: -6, wide: 1.25}
        leg_far: {turn: [20, 12]}
        leg_near: {turn: [-12, -20]}
    throw:
      spill: 50
      frames: 6
      tags: [open, reach]
      parts:
        torso: {turn: [10, 24, 18, 3]}
        arm_across: {x: [10, 20, 16, 0], turn: [-40, -14, 0, 30]}
        arm_near: {turn: [-70, -36, -10, 40], wide: 1.15}
    draw: {parts: {arm_far: {turn: [-30, 40]}, arm_near: {turn: [30, 5]}}}
    dash:
      parts:
        torso: {turn: 18}
        leg_far: {turn: 50}
        arm_far: {turn: -20}
        arm_near: {turn: -10}
      tags: [open]
    block:
      tags: [open, reach]
      parts:
        arm_across: {x: 6, turn: 10}
        arm_near: {turn: -16}
    hurt: {parts: {arm_far: {turn: [10, -10]}, arm_near: {turn: [-20, 0]}}}
    frozen: {parts: {arm_far: {turn: 20}, arm_near: {turn: 20}}}
    slammed: {parts: {arm_far: {turn: [60, 60, -30]}, arm_near: {turn: [-60, -60, 30]}}}
    teeter: {parts: {arm_far: {turn: [70, -40]}, arm_near: {turn: [40, -70]}}}
    fall: {parts: {arm_far: {turn: [60, 0, 60, 0, 60]}, arm_near: {turn: [0, -60, 0, -60, 0]}}}
    sink:
      parts:
        all: {y: [8, 42, 36, 42, 38, 46, 52, 56]}
        arm_far: {turn: [40, 80, 40, 80, 40, 80], fade: [1, 1, 1, 1, 1, 1, 0]}
        arm_near: {turn: [-80, -40, -80, -40, -80, -60], fade: [1, 1, 1, 1, 1, 1, 0]}
    burn: {parts: {arm_far: {turn: 60}, arm_near: {turn: -60}}}
    die: {parts: {arm_far: {turn: [20, 60, 60, -60]}, arm_near: {turn: [-20, -60, -60, 40]}}}
    carried: {parts: {arm_far: {turn: [-40, 20]}, arm_near: {turn: [-30, 30]}}}
    tumble: {parts: {arm_far: {turn: [50, 50, -30]}, arm_near: {turn: [-50, -50, 30]}}}
    ride: {parts: {arm_far: {turn: [40, 55]}, arm_near: {turn: 30}}}
    taunt:
      parts:
        arm_far: {turn: [-55, 10, -110, 10, -110, 10, -110, -55]}
        arm_near: {turn: [50, -10, 80, -10, 80, -10, 80, 50]}
    victory:
      tags: [open]
      parts:
        all: {y: [0, -8, -6, 0]}
        arm_far: {turn: [20, 62, 58, 30]}
        arm_near: {turn: [-20, -62, -58, -30]}

fox:
  extends: dagger
  joints:
    tails: {parent: torso, pivot: [-8, -20]}
    tail_high: {parent: tails, pivot: [-8, -20]}
    tail_mid: {parent: tails, pivot: [-8, -20]}
    tail_low: {parent: tails, pivot: [-8, -20]}
  views:
    side:
      order: [tail_high, tail_mid, tail_low, leg_far, leg_near, body, hand, head, hat, face, weapon]
    front:
      order: [tail_high, tail_mid, tail_low, leg_far, leg_near, body, hand, head, hat, face, weapon]
      parts: {tails: {x: 6}, tail_high: {turn: 86}}
    back:
      order: [weapon, hand, leg_far, leg_near, body, head, hat, tail_high, tail_low, tail_mid]
      parts: {tails: {x: 8, y: 2, size: 0.85}, tail_high: {turn: 96}, tail_mid: {turn: 50}, tail_low: {turn: 14}}
    portrait: {order: [head, hat, face], parts: {all: {y: 3}, face: {x: 0}}}
  poses:
    idle:
      loop: 1.4
      frames: 12
      parts:
        tail_high: {turn: [-6, 0, 6, 0]}
        tail_mid: {turn: [0, -6, 0, 6]}
        tail_low: {turn: [6, 0, -6, 0]}
    run:
      parts:
        tails: {turn: -22}
        tail_high: {turn: [-22, -8]}
        tail_mid: {turn: [0, -12]}
        tail_low: {turn: [0, 12]}
        weapon: {turn: [20, 30], x: 0}
    dash: {parts: {tails: {turn: -28, wide: 1.2}, tail_high: {turn: -36}, tail_mid: {turn: -16}}}
    windup: {parts: {tails: {turn: [6, 24], size: [1, 1.12]}}}
    melee: {parts: {tails: {turn: [-30, -36, -20, 0]}}}
    special: {parts: {tail_high: {turn: [0, 60]}, tail_mid: {turn: [0, 30]}, tails: {size: [1, 1.25]}}}
    hurt: {parts: {tails: {size: [1.15, 1.05], turn: 12}}}
    sink: {parts: {tails: {fade: [1, 0, 0, 0, 0, 0, 0, 0]}}}
    die: {parts: {tails: {turn: [20, 20, 20, -70, -80], size: [1, 1, 1, 0.8, 0.8]}}}
    taunt: {parts: {tails: {turn: [0, 28, -14, 28, -14, 28, -14, 0]}}}
    victory: {parts: {tail_high: {turn: [0, 16]}, tail_low: {turn: [8, -10]}}}

# The bow is drawn upright. Each half of the string turns about its tip, and stretches to meet the arrow.
bow:
  extends: sword
  joints:
    arm: {pivot: [0, -32]}
    weapon: {pivot: [28, -32]}
    string_high: {parent: weapon, pivot: [18, -94]}
    string_low: {parent: weapon, pivot: [18, -4]}
    arrow: {parent: weapon}
  views:
    side:
      order: [back, tail, leg_far, leg_near, body, hand, head, face, hat, string_high, string_low, weapon, arrow]
    front:
      order: [back, tail, leg_far, leg_near, body, hand, head, face, hat, string_high, string_low, weapon, arrow]
    back:
      order: [string_high, string_low, weapon, arrow, hand, leg_far, leg_near, body, head, hat, tail, back]
      parts: {back: {x: 16, y: 4}, tail: {x: 16, y: 4, turn: -30}}
    portrait: {parts: {all: {y: 3}}}
  poses:
    idle: {parts: {weapon: {turn: [9, 11], x: 1}}}
    run: {parts: {weapon: {turn: [14, 22], x: [0, 3]}}}
    draw:
      spill: 70
      frames: 12
      aims: true
      tags: [nocked]
      parts:
        torso: {turn: [0, -6]}
        arm: {turn: [0, 6]}
        weapon: {turn: 0, x: [8, 16], wide: [1, 1.2], tall: [1, 0.93]}
        string_high: {turn: [5.5, 14.5, 21.2, 25.8], tall: [1, 1.03, 1.07, 1.11]}
        string_low: {turn: [-12, -29.7, -40.6, -47], tall: [1.02, 1.15, 1.32, 1.47]}
        arrow: {x: [-6, -16, -24, -30]}
        tail: {turn: [0, 14]}
    throw:
      spill: 70
      frames: 7
      aims: true
      parts:
        torso: {turn: [-7, -4, 0, 0]}
        hand: {x: [-10, -14, -8, 0], y: [-14, -16, -8, 0]}
        weapon: {x: [18, 16, 10, 2], y: 0, turn: [4, 14, 14, 10]}
        string_high: {turn: [-6, 5, -4, 3, -2, 1, 0]}
        string_low: {turn: [13, -11, 9, -7, 4, -2, 0]}
    windup:
      parts: {arm: {turn: [4, 14]}, weapon: {turn: 10, x: [0, -6]}}
    melee:
      parts:
        arm: {turn: [-14, -20, -18, -12, -3]}
        hand: {x: [24, 28, 24, 12, 2]}
        weapon: {turn: [8, 12, 12, 10, 10], x: [10, 15, 12, 6, 1]}
    special:
      tags: [nocked]
      parts:
        torso: {turn: -4}
        arm: {turn: 4}
        weapon: {turn: 0, x: [8, 16], size: 1}
        string_high: {turn: [5.5, 14.5, 21.2, 25.8], tall: [1, 1.03, 1.07, 1.11]}
        string_low: {turn: [-12, -29.7, -40.6, -47], tall: [1.02, 1.15, 1.32, 1.47]}
        arrow: {x: [-6, -16, -24, -30]}
    dash: {parts: {weapon: {turn: -84, x: -6, y: 10}}}
    block: {parts: {weapon: {turn: -12, x: 8, y: 4}}}
    frozen: {parts: {weapon: {turn: 20}}}
    slammed: {parts: {weapon: {turn: [0, 0, 10, 20]}}}
    sink: {parts: {weapon: {turn: [10, -20, 20, -10, 10], y: [-8, -30]}}}
    die: {parts: {weapon: {turn: [0, 110, 220, 330, 360, 366, 366]}}}
    ride: {parts: {weapon: {turn: [10, 18]}}}
    sprawl: {parts: {weapon: {turn: 0}}}
    taunt: {parts: {weapon: {turn: [10, -6, 30, -10, 30, -6, 16, 10], x: [0, 8, 8, 8, 8, 8, 6, 0]}}}
    victory: {parts: {weapon: {turn: [16, 6, 8, 14], x: 6}}}

# Sleeved arms, drawn straight out. The tag `blade` puts a knife in place of the fan.
dancer:
  extends: sword
  joints:
    leg_far: {pivot: [-5, -15]}
    leg_near: {pivot: [5, -15]}
    arm: {pivot: [0, -34]}
    arm_far: {parent: torso, pivot: [-9, -36]}
    arm_near: {parent: arm, pivot: [9, -36]}
  views:
    side: {order: [back, leg_far, leg_near, body, head, face, hat, arm_far, arm_near]}
    front: {order: [back, leg_far, leg_near, body, head, face, hat, arm_far, arm_near]}
    back: {order: [arm_far, arm_near, leg_far, leg_near, body, head, hat, back], parts: {back: {x: 14}}}
  poses:
    idle:
      loop: 1.6
      parts:
        torso: {turn: [-3, 3]}
        arm_far: {turn: [-48, -36]}
        arm_near: {turn: [26, 40]}
    # Step, dip and turn the wrists, to one side and then the other.
    run:
      loop: 1.1
      frames: 16
      parts:
        all: {y: [0, -4, 0, -4], tall: [0.95, 1.02, 0.95, 1.02]}
        leg_far: {turn: [24, 0, -20, -50], x: [0, 2, 4, 4], y: [0, 0, 0, -4]}
        leg_near: {turn: [-20, -50, 24, 0], x: [0, 2, -4, -2], y: [0, -4, 0, 0]}
        torso: {turn: [9, -3]}
        head: {turn: [-5, 5]}
        hat: {y: 0}
        arm_far: {turn: [-40, 14]}
        arm_near: {turn: [-26, 30]}
    victory:
      spill: 40
      loop: 0.8
      frames: 12
      parts:
        all: {y: [0, -7, 0, -7], tall: 1.04, wide: 1}
        torso: {turn: [-7, 7]}
        head: {turn: [5, -5]}
        leg_far: {turn: [0, 40, 0, 0]}
        leg_near: {turn: [0, 0, 0, -60]}
        arm_far: {turn: [46, 64], x: -14, y: -20, size: 1.4}
        arm_near: {turn: [-64, -46], x: 14, y: -20, size: 1.4}
    windup: {tags: [blade], parts: {arm: {turn: [-20, -60, -70]}, arm_far: {turn: -20}}}
    special: {tags: [blade]}
    melee: {tags: [blade], parts: {arm: {turn: [-10, 20, 24, 20, 8]}, arm_near: {x: [10, 10, 6, 0]}, arm_far: {turn: -10}}}
    throw: {parts: {arm_near: {turn: [-20, 0, 20]}, arm_far: {turn: -30}}}
    dash: {parts: {arm_near: {turn: 120}, arm_far: {turn: -20}}}
    block: {parts: {arm_near: {turn: -30}, arm_far: {turn: -50}}}
    hurt: {parts: {arm_near: {turn: [-30, -10]}, arm_far: {turn: [30, 10]}}}
    teeter: {parts: {arm_far: {turn: [60, -40]}, arm_near: {turn: [40, -60]}}}
    sink:
      parts:
        arm_far: {turn: [30, 60, 30, 60], y: -10, fade: [1, 1, 1, 1, 1, 0]}
        arm_near: {turn: [-60, -30, -60, -30], y: -10, fade: [1, 1, 1, 1, 1, 0]}
    die: {parts: {arm_far: {turn: [20, 40, 40, -70]}, arm_near: {turn: [-20, -40, -40, 60]}}}
    taunt:
      parts:
        arm_far: {turn: [-40, 50, 0, 50, 0, 50, 0, -40]}
        arm_near: {turn: [30, 0, -50, 0, -50, 0, -50, 30]}
