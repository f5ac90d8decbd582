# The way to a temple on the year's first morning, with snow underfoot and kites overhead.
new_year:
  extends: snow
  emblem: {crest: null, lane_lines: "#ffffff"}
  framing: {above: 150, below: 60, beside: 10}
  weather: {snowflake: {count: 20}}
  sky:
    - {y: 0, colour: "#f89898"}
    - {y: 150, colour: "#fff0c0"}
    - {y: 300, colour: "#a8a4e0"}
    - {y: 720, colour: "#384ca4"}
  scenery:
    - {look: glow, x: 760, y: 130, size: 1.8, tint: "#fff6c8"}
    - {look: sun, x: 760, y: 132, size: 0.9, tint: "#ff5c48"}
    - {look: peak, x: 620, y: 200, size: 1.05}
    - {look: kite, x: 150, y: 96, size: 0.8, tint: "#e8482c"}
    - {look: kite, x: 330, y: 110, size: 0.55, tint: "#f0a838"}
    - {look: kite, x: 1040, y: 96, size: 0.7, tint: "#e8482c", mirrored: true}
    - {look: firs, y: 220, tint: "#8c94d8"}
    - {look: town, y: 400, size: 0.8, tint: "#6470c0", haze: 0.25}
    - {look: town, y: 660, size: 1.1, tint: "#4c54a8", haze: 0.1, fills: true}
  grounds:
    paving: {tint: "#b4b4d0"}
    water:
      coats:
        - {colour: "#ffffff", grow: 9, wobble: 3}
        - {colour: "#1a1626", grow: 2.5, wobble: 0}
        - {colour: "#f0fcfc", grow: 0, wobble: 0}
        - {colour: "#88d0ec", grow: -4}
        - {colour: "#70c0e8", grow: -17, wobble: 4}
      scatter: {lily: null}
    wall: {stamp: shrine_fence, tint: "#e8482c"}
