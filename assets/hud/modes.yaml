# Words and art for the versus modes. docs/making/art.md describes every key.

modes:
  sumo: {icon: icons/mode_sumo}
  kemari: {icon: icons/mode_kemari}
  hot_keg: {icon: icons/mode_hot_keg}
  festival: {icon: icons/mode_festival}
  vendetta: {icon: icons/mode_vendetta}
  iai: {icon: icons/mode_iai}
  oni: {icon: icons/mode_oni}
  scroll_heist: {icon: icons/mode_scroll_heist}
  tax_day: {icon: icons/mode_tax_day}
  ink_war: {icon: icons/mode_ink_war}
  daruma: {icon: icons/mode_daruma}
  courier: {icon: icons/mode_courier}

landmarks:
  things/kemari_ball: true
  things/hot_keg: true
  things/oni_mask: true
  things/heist_scroll: true
  things/tax_cart: true

markers:
  tax_cart: {icon: ui/pay_here}

cards:
  purse: {icon: ui/coin, text: $value to pay, colour: "#f4c542"}
  ink: {place: portrait, text: $value%, colour: "#f4c542"}

banners:
  goal_scored: {text: GOAL!, size: 84, lasts: 1.2}
  taiko_struck: {text: POSE!, lasts: 1, priority: -1}
  bell_rang: {text: CUT!, size: 72, lasts: 0.5}
  bout_began: {text: Wait for the bell, colour: "#fdf3d8", size: 36, lasts: 1.1, priority: -1}
  mask_taken: {text: Slay the Oni!, colour: "#f0483e", size: 44, lasts: 1.2, priority: -1}
  scroll_stolen: {text: STOLEN!, size: 64, lasts: 1.2}
  statue_turned: {text: FREEZE!, colour: "#ff5a48", size: 64, lasts: 1.4, priority: -1}
  statue_looked_away: {text: GO!, colour: "#5ce08c", size: 64, lasts: 0.7, priority: -1}
  last_lap_began: {text: Last lap!, size: 48, lasts: 1.3}

# A cue's word can go unsaid in a busy fight, and these must not.
captions:
  rung_out: {text: Ring out!, colour: player, size: 24, lasts: 1.1}
  thrown_out: {text: Thrown out!, colour: player, size: 28, lasts: 1.2}
  avenged: {text: Avenged!, colour: player, size: 24, lasts: 1.1}
  unmasked: {text: Unmasked!, colour: player, size: 24, lasts: 1.1}
  drew_early: {text: Too soon!, colour: player, size: 24, lasts: 1.1}
  drew_first: {text: First!, colour: player, size: 24, lasts: 1.1}
  seen_moving: {text: Moved!, colour: player, size: 24, lasts: 1.1}
  statue_touched: {text: Touched!, colour: player, size: 24, lasts: 1.1}
  keg_lit: {text: Pass it on!, colour: "#ff9a3c", size: 20, lasts: 1.3}
  ring_scored: {text: Scored!, colour: player, size: 24, below: 96, lasts: 1.3}
  scroll_taken: {text: Run home!, colour: player, size: 20, lasts: 1.1}

deaths:
  hot_keg: {icon: ui/death_blast, text: $killer left $victim holding the keg, alone: $victim was left holding the keg}
  kemari_ball: {icon: icons/mode_kemari, text: $killer volleyed $victim down, alone: The ball burned $victim}
  iai: {icon: icons/mode_iai, text: $killer outdrew $victim, alone: $victim was outdrawn}
