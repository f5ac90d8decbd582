# Pale sand and a red shrine, in a bay that the tide fills.
tidal:
  extends: dusk
  vignette: "#ffffff"
  haze: "#58b0e0"
  edge: beach
  framing: {above: 100, below: 40, beside: 30}
  weather: {petal: null}
  sky:
    - {y: 0, colour: "#60c0f8"}
    - {y: 112, colour: "#e8fcf8"}
    - {y: 114, colour: "#38a8dc"}
    - {y: 260, colour: "#1878c8"}
    - {y: 720, colour: "#1450a8"}
  scenery:
    - {look: ground/ripples, y: 125, tint: "#60b8ec", fills: true}
    - {look: isles, y: 114, tint: "#58b0a0"}
    - {look: sea_gate, x: 230, y: 160, size: 0.7}
    - {look: sea_stack, x: 1120, y: 150, size: 0.6}
  life: {shark: {count: 2, size: 0.6, below: 110}, crane: {count: 1, size: 0.5}}
  grounds:
    boards: {tint: "#e0a070"}
    wall: {stamp: shrine_fence, tint: "#e8482c"}
    water:
      coats:
        - {colour: "#c8a468", grow: 8, opacity: 0.45}
        - {colour: "#ffffff", grow: 2}
        - {colour: "#a4ecdc", grow: -2}
        - {colour: "#80e0dc", grow: -18, wobble: 4}
      scatter: {lily: null}
    deep: &sea {fill: null, hole: "#1450a8", depth: 12, shadow: "#0c3c8c"}
    drop: *sea
  edges: {stilts: {tints: ["#e8482c"]}}
