day: 4
starting_gold: 333
happening_chance: 0
nights: {arrival: 0.5, longest: 12}
waves:
  - raiders: {slime: 2, pond_slime: 2}
    champions: [slime_king]
    elder: The pond stirs.
raiders:
  slime: {gold: 9}
  pond_slime: {thing: pond_slime, gold: 5, experience: 40, tint: "#3399ff"}
  slime_king: {power: kappa_shell}
scrolls:
  fire: null
  water: null
  lightning: null
  leap: null
  heal: null
  rally:
    name: Banzai
    cooldown: 1
    use: {boon: {heal: 5}}
powers:
  kappa_shell:
    name: Kappa's shell
    icon: rice_ball
    gives: {health: 50}
    cooldown: 1
    on_dash: {spawn: {thing: breaker}}
reactions:
  chain: {leaps: 5}
  thaw: {brings: burning, meets: frozen, spends_both: true, effects: {spawn: {thing: steam}}}
works:
  palisade: {price: 2}
