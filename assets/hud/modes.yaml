# Words and art for the versus modes. docs/art.md describes every key.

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
