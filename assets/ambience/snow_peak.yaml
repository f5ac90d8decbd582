snow_peak: {extends: snow}
snow_lodges: {extends: snow, volume: 0.5}
snow_lodges_night: {extends: frozen, calls: {wolf: {every: 30, volume: 0.4}}}
