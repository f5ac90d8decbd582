name: Pond
theme: dusk
floor: grass
legend:
  "A": {thing: cherry}
  "u": {thing: urchin}
map: |
  .......A........
  S....~~~~~~.....
  ..P..======..P..
  .....~~~~~~....S
  ........u.......
