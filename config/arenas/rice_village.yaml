name: Rice Village
about: A festival float runs down the road, between wet fields and hay that burns.
theme: rain
floor: grass
players: {least: 4, most: 8}
legend:
  ";": {ground: sheer_drop}
  "f": {thing: festival_float, ground: path, facing: east, travel: 10}
  "F": {thing: festival_float, ground: path, facing: west, travel: 10}
map: |
  ;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;
  ;;;;;;;;..::.....;;;;;;;;;;;;;;;
  ;;;;.S....::....S.........S.;;;;
  ;;.,,,,,..::.Y......,,,,,.....;;
  ;..,,,,,..::.*+++...,,,,,...Y*..
  ...,,,,,..::.......=======..**..
  ...,,,,,..::P....M..,,,,,.O.....
  .S.......L::::::::::::::::P.....
  ::::f::::::::::::::::::::::F::::
  .....P::::::::::::::::L.......S.
  .....O.,,,,,..M....P::..,,,,,...
  ..**..=======.......::..,,,,,...
  ..*Y...,,,,,...+++*.::..,,,,,..;
  ;;...S.,,,,,...S..Y.::..,,,,,.;;
  ;;;;;...............::.....S;;;;
  ;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;
