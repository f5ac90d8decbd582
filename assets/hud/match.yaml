# Words and art for what any mode may show. docs/making/art.md describes every key.

landmarks:
  things/pickup: true
  things/shrine: true
  things/paper_lantern: true
  things/village_shrine: true
  things/slime_king: true
  things/great_tengu: true
  fighters/oni: true

cards:
  lives: {place: portrait, icon: ui/life, pips: true, text: $value, target: ""}
  score: {place: portrait, text: $value, colour: "#f4c542"}

bars:
  boss: {wide: true, text_colour: "#f4c542", colour: "#f0483e", second_colour: "#f59a2e"}

banners:
  counted: {text: $number, colour: "#fdf3d8", size: 130, lasts: 0.95, over_bodies: true}
  fight_began: {text: FIGHT!, size: 96, lasts: 0.45, over_bodies: true}
  sudden_death: {text: SUDDEN DEATH!, colour: "#f0483e", size: 64}
  closing_began: {text: The night closes in!, colour: "#f0483e", size: 48, priority: -1}
  match_ended: {text: VICTORY!, size: 84, delay: 0.5, over_bodies: true}
  match_ended.draw: {text: DRAW!, size: 84, delay: 0.5, over_bodies: true}
  # It comes just before match_ended, which would call it a draw.
  defeated: {text: DEFEAT, size: 84, delay: 0.5, over_bodies: true, priority: 1}

captions:
  special_used: {text: $name}
  powerup_taken: {text: $name, colour: "#f4c542", below: -108, lasts: 1.6}
  champion_came: {text: $name}
  style_changed: {text: $name, colour: player, size: 15, below: 48, replaces: true}
  scored: {text: $points, signed: true, colour: "#f4c542", size: 26, below: 48}
  team_changed: {text: Changed sides!, colour: "#fdf3d8"}
  fully_charged: {text: Full power!, colour: "#f4c542"}

modes:
  survival: {icon: ui/life}
  first_to: {icon: ui/crown}
  deathmatch: {icon: ui/death_time}
  shrine: {icon: things/shrine}
  lantern: {icon: things/paper_lantern}
  village: {icon: things/village_shrine}
  showdown: {icon: fighters/oni}
