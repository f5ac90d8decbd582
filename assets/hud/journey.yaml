# What the journey shows.

markers:
  quest: {icon: ui/quest}

banners:
  district_entered: {text: $name, colour: "#fdf3d8", size: 40, lasts: 2.2, priority: -2}
  phase_began: {text: $text, colour: "#ff9a3c", size: 34, lasts: 2.6}

captions:
  camp_roused: {text: "!", colour: "#f0483e", size: 30, below: -50, lasts: 0.7}

modes:
  journey: {icon: icons/mode_journey}
