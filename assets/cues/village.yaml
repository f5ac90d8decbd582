# The village and the showdown.

attacked:
  bursts:
    spark: {count: 2, speed: [120, 220], angle: [-40, 40], ahead: 20, height: 16, life: 0.15, size: 0.7, tint: "#fdf3d8"}
attacked.arrow_tower: {}
attacked.watch_tower: {}
attacked.archer: {}
hurt.slime:
  bursts:
    drop: {count: 3, speed: [60, 170], angle: [-60, 60], height: 12, rise: [60, 140], gravity: 700, life: 0.35, tint: "#e8f1f7"}
hurt.slime_king: {extends: hurt.slime}
hurt.hornet: {extends: attacked}
hurt.archer: {extends: attacked}
hurt.tengu:
  bursts:
    leaf: {count: 3, speed: [40, 120], height: 40, gravity: 120, life: 0.6, tint: "#3a3350"}
hurt.great_tengu: {extends: hurt.tengu, bursts: {leaf: {tint: "#fdf3d8"}}}
struck.slime: {extends: hurt.slime}
struck.slime_king: {extends: hurt.slime}
struck.hornet: {extends: attacked}
struck.archer: {extends: attacked}
struck.tengu: {extends: hurt.tengu}
ended.slime:
  bursts:
    coin: {speed: [10, 40], height: 14, rise: 170, gravity: 520, life: 0.55}
ended.swarm_wasp: {extends: ended.slime}
ended.archer: {extends: ended.slime}
ended.tengu: {extends: ended.slime}
ended.slime_king: {shake: 7, bursts: {coin: {count: 12, speed: [60, 200], height: 30, rise: [150, 260], gravity: 520, life: 0.8}}}
ended.great_tengu: {extends: ended.slime_king}
ended.shaft: {}
ended.feather: {}
ended.fireball: {}
ended.steam: {}
ended.hut: {extends: crumbled.haystack, shake: 7, word: A home has fallen!}
ended.house: {extends: ended.hut}
ended.palisade: {extends: crumbled.crate}
ended.rampart: {extends: crumbled}
ended.arrow_tower: {extends: crumbled.crate, shake: 4}
ended.watch_tower: {extends: ended.arrow_tower}
ended.village_shrine: {extends: blasted, shake: 12}
struck.palisade: {extends: struck.crate}
struck.hut: {extends: struck.haystack}
struck.village_shrine:
  bursts:
    ripple: {life: 0.5, size: 2.6, tint: "#f0483e", floor: true}
    chip: {count: 3, speed: [80, 190], height: 30, rise: [60, 150], gravity: 700, life: 0.5, tint: "#c9453a"}
slime_caught:
  bursts:
    drop: {count: 5, speed: [60, 170], height: 10, rise: [70, 170], gravity: 700, life: 0.45, size: 1.4, tint: player}
critical_hit:
  bursts:
    flash: {height: 20, life: 0.2, size: 1.2, tint: "#f4c542"}
champion_came:
  shake: 8
  bursts:
    shock: {life: 0.7, size: 3.6, tint: "#f0483e", floor: true}
swung.quake:
  shake: 10
  bursts:
    quake: {life: 0.45, floor: true}
    chip: {count: 12, speed: [40, 110], rise: [120, 260], gravity: 700, life: 0.6, size: 0.6, tint: "#857763"}
swung.breath:
  shake: 5
  bursts:
    fireball: {count: 30, speed: [40, 190], angle: [-24, 24], ahead: 24, height: 30, drag: 4.5, life: [0.4, 0.75], size: 0.22}
blasted.slime_king: {extends: swung.quake}
blasted.steam: {}
rally_began:
  word: Healing! Hit him!
  bursts:
    shock: {life: 0.6, size: 3.6, tint: "#7fd66a", floor: true}
rally_broken: {extends: clashed, word: Interrupted!}
built:
  bursts:
    puff: {count: 7, speed: [70, 130], height: [0, 14], size: 0.7, life: 0.45, tint: "#d8d2c0"}
    flash: {count: 4, scatter: 20, height: [10, 40], rise: 70, size: 0.4, life: [0.3, 0.5], tint: "#f4c542"}
bought: {extends: powerup_taken}
learned: {extends: special_used}
skill_chosen: {bursts: {ripple: {life: 0.3, tint: player, floor: true}}}
skill_cast: {bursts: {ripple: {life: 0.4, size: 1.6, tint: "#7fdcf5", floor: true}}}
skill_cast.heal: {extends: special_used.sohei}
skill_cast.rally: {bursts: {shock: {life: 0.5, size: 4.1, tint: "#f4c542", floor: true}}}
skill_cast.leap: {extends: dashed}
levelled_up: {extends: powerup_taken, word: Level up!}
reacted:
  bursts:
    puff: {count: 3, speed: [30, 90], height: 16, rise: 50, life: 0.5, tint: "#e8f1f7"}
reacted.chain: {bursts: {flash: {height: 16, life: 0.2, size: 1.4, tint: "#8fb4ff", flashes: true}}}
