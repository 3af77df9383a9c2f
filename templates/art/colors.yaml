# The colours that our drawings use. Every layout starts from these, and may change any of them.

colors:
  night: "#0F1A2B"
  gold: "#FFC629"
  team: "{{ color }}"
  accent: "{{ accent }}"
  trim: apart(team, accent, gold, night)
  # Backdrops
  sky: team
  glow: mix(team, white, 13)
  glare: mix(team, white, 32)
  stands: mix(team, night, 58)
  crowd: mix(team, white, 22)
  wall: mix(team, night, 78)
  turf: mix(team, night, 36)
  turf_light: mix(team, night, 22)
  chalk: mix(team, white, 45)
  lamp: white
  # Figures and things
  line: night
  halo: white
  jersey: team
  jersey_shade: mix(team, night, 28)
  number: apart(team, white, night)
  helmet: trim
  helmet_shade: mix(helmet, night, 22)
  pants: white
  pants_shade: "#C3CCDA"
  stripe: trim
  sock: team
  arm: "#4A5872"
  arm_shade: "#2C374C"
  glove: white
  steel: "#8E9BB0"
  gold_shade: "#E39A12"
  alarm: "#EE4B3C"
  alarm_shade: "#B92B24"

low_ink:
  sky: none
  glow: none
  glare: none
  stands: none
  crowd: none
  wall: none
  turf: none
  turf_light: none
  chalk: none
  lamp: none
  halo: none
  jersey: mix(team, white, 62)
  jersey_shade: mix(team, white, 45)
  number: night
  helmet: mix(trim, white, 62)
  helmet_shade: helmet
  sock: jersey
  arm: white
  arm_shade: pants_shade
