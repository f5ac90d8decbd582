# What the village shows.

counters:
  day: {icon: ui/sun, text: Day $value, target: " of $full"}
  night: {icon: ui/moon, text: Night $value, target: " of $full", emblem: true}
  raiders: {text: $value left, joins: true}

bars:
  shrine: {colour: health}

markers:
  omen: {icon: ui/omen, inward: true}

cards:
  gold: {place: portrait, icon: ui/coin, text: $value, colour: "#f4c542", out: DOWN}
  level: {place: corner, text: Lv$value, target: ""}
  ready: {place: slot, icon: icons/bell, colour: "#7fd66a"}

banners:
  fight_began.day: {text: Day $day, lasts: 1.2}
  dawned: {text: Dawn, lasts: 1.4}
  night_fell: {text: Night $number, colour: "#f0483e"}

captions:
  learned: {text: $name}
  bought: {text: $name}
  # At night the nameplate shows the skill, and in a crowd its name would hide the fight.
  skill_chosen: {text: $name, colour: player, size: 15, below: 48, replaces: true, unless_dark: true}
