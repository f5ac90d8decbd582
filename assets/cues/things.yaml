# What happens to props, creatures and gear.

ended:
  bursts:
    puff: {count: 3, speed: [30, 70], height: 14, size: 0.5, life: 0.3, tint: "#d8d2c0"}
ended.star:
  stain: stuck_star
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
struck.cherry: {extends: struck.pine, bursts: {leaf: {tint: "#c9adbf"}}}
crumbled.cherry: {extends: crumbled.pine, bursts: {leaf: {tint: "#c9adbf"}}}
ended.cherry: {extends: crumbled.cherry, shake: 5}
struck.snow_pine: {extends: struck.pine, bursts: {leaf: {look: puff, size: 0.4, tint: "#eef2fa"}}}
crumbled.snow_pine: {extends: crumbled.pine, bursts: {leaf: {look: puff, size: 0.5, tint: "#eef2fa"}}}
ended.snow_pine: {extends: crumbled.snow_pine, shake: 5}
struck.persimmon: {extends: struck.pine}
crumbled.persimmon: {extends: crumbled.pine}
ended.persimmon: {extends: ended.pine}
struck.willow: {extends: struck.pine}
crumbled.willow: {extends: crumbled.pine}
ended.willow: {extends: ended.pine}
struck.bamboo: {extends: struck.pine, bursts: {chip: {tint: "#b4d47e"}, leaf: {scatter: 20, tint: "#7fae5c"}}}
crumbled.bamboo: {extends: struck.bamboo}
ended.bamboo: {extends: struck.bamboo, bursts: {leaf: {count: 12}}}
struck.tall_bamboo: {extends: struck.bamboo}
crumbled.tall_bamboo: {extends: struck.bamboo}
ended.tall_bamboo: {extends: ended.bamboo}
struck.crate: {extends: struck, bursts: {chip: {tint: "#c99a62"}}}
crumbled.crate: {extends: crumbled, bursts: {chip: {tint: "#c99a62"}}}
ended.crate: {extends: crumbled.crate}
struck.fence: {extends: struck.crate}
ended.fence: {extends: crumbled.crate}
struck.haystack: {extends: struck, bursts: {chip: {look: leaf, tint: "#dcb96e"}}}
crumbled.haystack: {extends: crumbled, bursts: {chip: {look: leaf, tint: "#dcb96e"}}}
ended.haystack: {extends: crumbled.haystack}
ended.cracked_wall: {extends: crumbled, shake: 5}

blasted:
  embers: {count: 700, reach: 150, tint: "#ff9a3c"}
  shake: 11
  bursts:
    shock: {life: 0.35, tint: "#ffd873", floor: true}
    puff: {count: 8, scatter: 16, speed: [40, 150], height: 14, rise: [20, 60], life: [0.6, 1], size: 0.9, tint: "#5a536e"}
    fireball: {count: 9, scatter: 12, speed: [30, 170], height: 14, rise: 30, life: [0.25, 0.5], drag: 7, size: 0.8, flashes: true}
    spark: {count: 12, speed: [150, 380], height: 14, life: [0.2, 0.45], size: 0.7, tint: "#f4c542"}
blasted.arrow:
  shake: 1.5
  bursts:
    puff: {count: 3, speed: [50, 110], life: 0.3, size: 0.8, tint: "#d8d2c0"}
ended.arrow: {}
ended.scorch: {}
ended.fire: {}
trap_sprung.trip_wire:
  word: Ring ring!
  bursts:
    bell: {count: 4, speed: [40, 110], height: 16, rise: [40, 80], life: 0.9}
trap_sprung.caltrops: {}
disarmed: {extends: struck, word: Disarmed}
hatched: {extends: ended}
trap_stirred:
  bursts:
    puff: {count: 3, scatter: 14, rise: 30, size: 0.4, life: 0.3, tint: "#d8d2c0"}
touched:
  bursts:
    flash: {height: 20, life: 0.15, size: 0.7, tint: "#f4c542", flashes: true}
powerup_appeared:
  bursts:
    ripple: {life: 0.9, size: 1.5, tint: "#f4c542", floor: true}
powerup_used:
  bursts:
    puff: {count: 4, speed: [40, 90], ahead: 14, height: 16, size: 0.5, life: 0.3, tint: "#fdf3d8"}
powerup_used.camouflage:
  bursts:
    puff: {count: 8, speed: [50, 110], height: [4, 40], life: 0.45, tint: "#e9e2f2"}
    leaf: {count: 8, speed: [60, 140], height: 30, gravity: 120, life: 0.8, tint: "#7fae5c"}
