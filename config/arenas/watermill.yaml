name: Watermill
about: The race drags you to the falls, and the gongs lift the hammers.
theme: mill
floor: grass
players: {least: 4, most: 6}
legend:
  "o": {ground: deep_sea}
  "]": {ground: swift_water, facing: south}
  "[": {ground: swift_water, facing: north}
  ")": {ground: swift_water, facing: east}
  "(": {ground: swift_water, facing: west}
  "g": {thing: gong, link: east}
  "h": {thing: gong, link: west}
  "a": {thing: hammer, ground: path, link: west}
  "e": {thing: hammer, ground: path, link: east}
map: |
  ..S.....T..]]]....S...Y.
  ...........]]]..........
  .g.....::::HHH::::...P..
  .....::a:..]]]..:e:.....
  ..X..:.....]]]....::..S.
  .....:.P..))oo((...:....
  ..L..:a..))oooo((..:....
  ....:..))oooo((..e:..L..
  ....:...))oo((..P.:.....
  .S..::....[[[.....:..X..
  .....:a:..[[[..:e::.....
  ..P...::::HHH::::.....h.
  ..........[[[...........
  .Y...S....[[[..T.....S..
