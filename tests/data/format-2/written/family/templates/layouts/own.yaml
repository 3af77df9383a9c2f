extends: copied
faces:
  player:
    season: {text: "Spring league", at: [106, 144, 62, 12], font: label, size: 8, fill: white, radius: 2}
