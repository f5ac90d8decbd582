# Two headlands at sunset, where a river runs from one lake to another.
ford:
  extends: dusk
  floor: "#84bc5c"
  vignette: "#fff0e4"
  haze: "#3848a4"
  framing: {above: 120, below: 70}
  sky:
    - {y: 0, colour: "#f87c94"}
    - {y: 124, colour: "#ffe498"}
    - {y: 126, colour: "#c070b0"}
    - {y: 210, colour: "#3c58b8"}
    - {y: 720, colour: "#182c84"}
  scenery:
    - {look: streaks, y: 160, tint: "#88a0ec", fills: true}
    - {look: glow, x: 735, y: 100, size: 1.5, tint: "#fff0b0"}
    - {look: sun, x: 735, y: 92, size: 0.7, tint: "#fffbe0"}
    - {look: isles, y: 126, tint: "#a85c9c"}
    - {look: glitter, x: 735, y: 140, tint: "#ffe8a0"}
    - {look: lake_gate, x: 130, y: 160, size: 0.6, haze: 0.1}
  life: {koi: {count: 3, size: 0.55, roam: 14, below: 170}}
  edges: {cliff: {tints: ["#c88458"], ease: 1.3}}
  grounds:
    grass: {patches: ["#7cb458", "#90c464", "#88c05c"]}
    deep: &lake
      fill: null
      hole: "#1c3490"
      depth: 34
      shadow: "#0c1c60"
      foam: [{colour: "#3c70d0", width: 20}, {colour: "#ffecdc", width: 8}]
    drop: *lake
