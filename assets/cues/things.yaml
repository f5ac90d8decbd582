# What happens to props, creatures and gear.

ended:
  bursts:
    puff: {count: 3, speed: [30, 70], height: 14, size: 0.5, life: 0.3, tint: "#d8d2c0"}
ended.star:
  bursts:
    spark: {count: 3, speed: [90, 220], angle: [110, 250], height: 18, life: 0.16, size: 0.7, tint: "#fdf3d8"}
ended.smoke: {}
signalled:
  word: "!"
trap_sprung:
  shake: 4
  bursts:
    spark: {count: 8, speed: [150, 320], height: 8, life: 0.25, tint: "#fdf3d8"}
struck:
  bursts:
    chip: {count: 4, speed: [50, 150], height: 18, rise: [60, 150], gravity: 700, life: 0.5, tint: "#9a97a8"}
crumbled:
  shake: 2
  bursts:
    chip: {count: 9, speed: [60, 200], height: 24, rise: [60, 190], gravity: 700, life: 0.7, tint: "#9a97a8"}
    puff: {count: 4, speed: [30, 90], height: 16, life: 0.5, tint: "#b9b4b0"}
ended.lantern: {extends: crumbled, shake: 3}

struck.pine:
  bursts:
    chip: {count: 3, speed: [60, 160], height: 18, rise: [60, 140], gravity: 700, life: 0.45, tint: "#c99a62"}
    leaf: {count: 5, scatter: 38, speed: [10, 50], height: [50, 80], gravity: 90, life: [0.9, 1.4], drag: 1, tint: "#5c9470"}
crumbled.pine:
  extends: struck.pine
  shake: 3
  bursts: {chip: {count: 8}, leaf: {count: 22, speed: [30, 120]}}
ended.pine: {extends: crumbled.pine, shake: 5}
struck.maple: {extends: struck.pine, bursts: {leaf: {tint: "#c9703f"}}}
crumbled.maple: {extends: crumbled.pine, bursts: {leaf: {tint: "#c9703f"}}}
ended.maple: {extends: crumbled.maple, shake: 5}
