# A ridge of snow in the last sun, over a glacier's blue spires.
avalanche:
  extends: dusk
  vignette: "#ffffff"
  haze: "#1868b0"
  edge: icefall
  framing: {above: 130, below: 120}
  weather:
    petal: null
    snowflake: {count: 22, x: -90, y: 70, sway: 14}
    spindrift: {count: 5, x: -320, y: 30, sway: 10}
  sky:
    - {y: 0, colour: "#5868d8"}
    - {y: 170, colour: "#ffc4d0"}
    - {y: 300, colour: "#68c8e4"}
    - {y: 620, colour: "#185ca8"}
    - {y: 2200, colour: "#1c2c84"}
  scenery:
    - {look: peaks, y: 190, size: 1.3, tint: "#a894dc"}
    - {look: peak, x: 640, y: 200, size: 1.4}
    - {look: seracs, y: 330, size: 0.6, tint: "#70d0ec"}
    - {look: seracs, y: 470, size: 0.85, tint: "#44c0e4"}
    - {look: seracs, y: 690, size: 1.3, tint: "#34acdc", haze: 0.15}
    - {look: clouds, y: 720, size: 1.6, tint: "#78b4ec", haze: 0.3}
    - {look: seracs, y: 1080, size: 1.8, tint: "#3498d8", haze: 0.25}
    - {look: clouds, y: 1130, size: 2, tint: "#6c98e4", haze: 0.3}
    - {look: seracs, y: 1560, size: 2.3, tint: "#3880d0", haze: 0.25}
    - {look: clouds, y: 1620, size: 2.4, tint: "#607cd8", haze: 0.25}
    - {look: seracs, y: 2100, size: 2.8, tint: "#4068c8", haze: 0.2, fills: true}
  edges:
    icefall:
      face: icefall
      tints: ["#78dcf4"]
      ease: 1
      chip: 3
      broken: 3
      lines: [{colour: "#1a1626", width: 8}, {colour: "#ffffff", width: 3.4}]
      trim: {trail_flag: {every: 160, sides: [north, east, west], inset: -3, tint: "#f04830"}}
  grounds:
    snow:
      tint: "#faf4fc"
      edge: icefall
      coats:
        - {colour: "#7fa4e0", grow: 6, drop: 4, opacity: 0.6}
        - {colour: "#faf4fc", grow: 6, wobble: 4}
      scatter: {drift: {tint: "#d8ccf0"}}
    ice:
      tint: "#b8ecf8"
      edge: icefall
      coats: [{colour: "#ffffff", grow: 7}, {colour: "#b8ecf8", grow: 3}]
    drop: {hole: "#181c58"}
