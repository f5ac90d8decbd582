# The road.

shrine_visited:
  bursts:
    glint: {count: 12, speed: [30, 90], height: 30, rise: [30, 110], life: 0.9, tint: "#f4c542"}
find_taken:
  bursts:
    coin: {count: 6, speed: [30, 110], height: 18, rise: [150, 240], gravity: 520, life: 0.7}
    glint: {count: 6, speed: [40, 120], height: 22, life: 0.5, tint: "#fdf3d8"}
quest_done: {extends: shrine_visited}
gathered:
  bursts:
    puff: {count: 6, speed: [30, 90], height: 16, life: 0.45, tint: "#fdf3d8"}
secret_found:
  bursts:
    glint: {count: 8, speed: [60, 140], height: 40, rise: [40, 120], life: 0.7, tint: "#7ff0f0"}
champion_beaten: {extends: shrine_visited}
