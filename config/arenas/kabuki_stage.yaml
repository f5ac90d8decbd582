name: Kabuki Stage
about: The stage turns, the spotlight hunts, and the gongs drop the floor.
theme: stage
floor: floorboards
players: {least: 3, most: 6}
darkness: 0.45
closing: {ground: cracking_floor}
legend:
  "x": {ground: sheer_drop}
  ">": {ground: moving_floor, facing: east}
  "<": {ground: moving_floor, facing: west}
  "n": {ground: moving_floor, facing: north}
  "u": {ground: moving_floor, facing: south}
  "Z": {thing: shoji, facing: south}
  "g": {thing: gong, link: left}
  "h": {thing: gong, link: right}
  "a": {ground: trapdoor_shut, link: left}
  "e": {ground: trapdoor_shut, link: right}
  "p": {thing: pillar}
  "l": {thing: floor_lamp}
  "*": {thing: spotlight, travel: 4}
map: |
  xx####################xx
  xx#...ZZZ......ZZZ...#xx
  xx#..S...g.*..h...S..#xx
  xx#......>>>>>u......#xx
  xx#.aaaan>>>>>uueeee.#xx
  xx..aaaannaP.euueeee..xx
  xx..aaaannaaeeuueeee..xx
  xx.S.aaanna.Peuueee.S.xx
  xx.p....nn<<<<<u....p.xx
  xx..S....n<<<<<....S..xx
  xx......l......l......xx
  xxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxx
