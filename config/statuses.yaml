# Conditions that last a while. Whatever gives one says for how many seconds.

shielded:
  name: Shielded
  shields: true          # nothing hurts, except the arena closing in
  ends_on_attack: true

held:
  name: Held
  holds: true            # no running or dashing

stunned:
  name: Stunned
  holds: true
  disarms: true          # no attacking, blocking or powerups

frozen:
  name: Frozen
  holds: true
  disarms: true
  ends_on_hurt: true
