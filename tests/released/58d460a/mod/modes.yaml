survival: {name: Last stand, lives: 2, time: 20}
first_to: {kills: 2}
shrine: {target: 5, radius: 3, moves_every: 8, warning: 1}
lantern: {target: 6, fumble: 2}
showdown: {party: 2, most_opponents: 1, lone_toughness: 0.5}
