# The post road round a lake, with the great mountain beyond.
highway:
  extends: tidal
  floor: "#88c464"
  edge: cliff
  emblem: {post_road_signs: "#ffffff"}
  framing: {above: 130, below: 30, beside: 30}
  sky:
    - {y: 0, colour: "#68b4f0"}
    - {y: 148, colour: "#fff0d0"}
    - {y: 150, colour: "#38a8dc"}
    - {y: 300, colour: "#1878c8"}
    - {y: 720, colour: "#1450a8"}
  scenery:
    - {look: ground/ripples, y: 160, tint: "#60b8ec", fills: true}
    - {look: peak, x: 640, y: 150, size: 0.8}
    - {look: isles, y: 150, size: 0.7, tint: "#58b0a0"}
    - {look: sea_stack, x: 80, y: 200, size: 0.7}
  life: {shark: null, koi: {count: 3, size: 0.55, roam: 14, below: 170}}
  grounds:
    grass: {patches: ["#80bc60", "#94cc6c"]}
