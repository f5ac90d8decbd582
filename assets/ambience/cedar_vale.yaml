cedar_vale: {extends: cedar, patter: {ember: null, babble: {rate: 4, volume: 0.25}}, calls: {sparrow: {every: 15, volume: 0.3}}}
cedar_hamlet: {extends: village}
cedar_hamlet_night: {extends: village_night}
cedar_hamlet_storm: {extends: village_storm}
cedar_hamlet_festival: {extends: village_festival}
