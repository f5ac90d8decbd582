name: Night Temple
about: The gongs raise the gates. Break a lantern, and the shadows come back.
theme: night
floor: grass
players: {least: 4, most: 8}
darkness: 0.3
legend:
  ";": {ground: sheer_drop}
  "g": {thing: statue, ground: paving}
  "l": {thing: lantern, ground: paving}
  "p": {spot: powerup, ground: paving}
  "z": {spot: spawn, ground: paving}
  "a": {thing: gate_down, ground: paving, link: gates, facing: south}
  "e": {thing: gate_down, ground: paving, link: gates}
  "h": {thing: gong, link: gates}
map: |
  ;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;
  ;;;;;;;;;;;;;......;;;;;;;;;;;;;
  ;;;;;;;..S...........S...;;;;;;;
  ;;;;.......................O;;;;
  ;;;.SC.....###aaaa###.....C..;;;
  ;;.L.......#g__l___g#...L.....;;
  ;;.....P...e________e...~~~...;;
  ;...h....__e________e__.~~~~...;
  ;__z_______e___pp___e_______z__;
  ;...~~~~.__e________e__....h...;
  ;;...~~~...e________e...P.....;;
  ;;.....L...#g___l__g#.......L.;;
  ;;;..C.....###aaaa###.....CS.;;;
  ;;;;O.....S..........S......;;;;
  ;;;;;;;..................;;;;;;;
  ;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;
