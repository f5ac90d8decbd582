arena: pond
countdown: 1
respawn: 0.5
spawn_statuses: {shielded: 0.5}
kill_credit: 2
afterlife: null
closing: {duration: 4, damage: 50}
powerups: {on_map: false, most: 1, every: {least: 1, most: 2}}
