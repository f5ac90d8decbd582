name: Storm Pampas
about: Tall grass hides you until it is mown, or the lightning lights it.
theme: storm
floor: grass
players: {least: 6, most: 8}
darkness: 0.25
closing: {ground: cracking_floor}
legend:
  "x": {ground: sheer_drop}
  ";": {ground: standing_grass}
  "d": {thing: thundercloud, facing: east}
  "D": {thing: thundercloud, facing: west}
map: |
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxx...;;;;...xxxx...S....xxxxx
  xxx.S..;;;;;;........;;;;....xxx
  xx......;;;;....P...;;;;;;..S.xx
  xx..R................;;;;.....xx
  xx....d....;;;;;..xx.......R..xx
  xx.;;;;...;;;;;;;.xxxP.....;;.xx
  xx.;;;;;S..;;;;......;;;..;;;.xx
  xx.;;;..;;;......;;;;..S;;;;;.xx
  xx.;;.....Pxxx.;;;;;;;...;;;;.xx
  xx..R.......xx..;;;;;....D....xx
  xx.....;;;;................R..xx
  xx.S..;;;;;;...P....;;;;......xx
  xxx....;;;;........;;;;;;..S.xxx
  xxxxx....S...xxxx...;;;;...xxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
