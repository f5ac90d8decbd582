# What happens to the things that bar the journey's roads.

appeared.road_gate_open:
  shake: 3
  bursts:
    puff: {count: 5, scatter: 14, speed: [60, 140], life: [0.35, 0.6], size: 0.8, tint: "#efe6d0", floor: true}
ended.road_gate: {}

struck.brambles:
  bursts:
    leaf: {count: 3, scatter: 12, speed: [20, 70], height: 22, gravity: 160, life: 0.6, tint: "#d4a85c"}
ended.brambles:
  embers: {count: 120, reach: 50, tint: "#ff9a3c"}
  bursts:
    puff: {count: 5, scatter: 12, speed: [20, 60], height: 14, rise: [30, 70], life: [0.6, 1], size: 0.8, tint: "#5a536e"}
    spark: {count: 8, scatter: 12, speed: [40, 140], height: 18, rise: [40, 120], life: [0.3, 0.6], size: 0.6, tint: "#ffb030"}

struck.iron_boulder:
  bursts:
    spark: {count: 5, speed: [140, 300], height: 20, life: 0.2, size: 0.8, tint: "#ffd873"}
ended.iron_boulder:
  shake: 9
  bursts:
    shock: {life: 0.3, size: 0.7, tint: "#ffd873", floor: true}
    chip: {count: 12, speed: [80, 240], height: 20, rise: [90, 230], gravity: 750, life: 0.7, size: 1.6, tint: "#56608c"}
    spark: {count: 10, speed: [160, 360], height: 18, life: [0.2, 0.4], tint: "#ff9a3c"}
    puff: {count: 5, speed: [40, 110], height: 12, life: 0.5, tint: "#b9b4b0"}

struck.great_cedar: {extends: struck.cedar, bursts: {leaf: {height: [100, 170]}}}
ended.great_cedar: {extends: struck.great_cedar, shake: 4, bursts: {chip: {count: 14}}}
blasted.falling_great_cedar: {}
ended.falling_great_cedar:
  extends: ended.falling_tree
  shake: 14
  bursts:
    middle_dust: {look: puff, count: 8, ahead: 120, scatter: 36, speed: [300, 440], drag: 7, life: [0.4, 0.7], size: 1.1, tint: "#efe6d0", floor: true}
    dust: {ahead: 210, scatter: 34}
    splinter: {count: 14, ahead: 120, scatter: 70}
    crown: {count: 10, ahead: 210, scatter: 44}
    leaf: {ahead: 200, scatter: 60}
