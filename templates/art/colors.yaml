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
  # Emblems: the darker and the lighter of a team's colours
  emblem_dark: ink(white, team, accent, night)
  emblem_light: apart(emblem_dark, team, accent, gold)
  # News pictures, whose paints a `wash` makes paler
  wash: none
  gloom: mix(team, night, 26)
  paint_red: mix(#EE4B3C, wash, 35)
  paint_wine: mix(#B92B24, wash, 35)
  paint_orange: mix(#FF8A2B, wash, 35)
  paint_yellow: mix(#FFC629, wash, 35)
  paint_ochre: mix(#E39A12, wash, 35)
  paint_green: mix(#6CC24A, wash, 35)
  paint_pine: mix(#2F8F4E, wash, 35)
  paint_blue: mix(#3583E0, wash, 35)
  paint_ice: mix(#B5E3FA, wash, 35)
  paint_violet: mix(#8B62D0, wash, 35)
  paint_pink: mix(#FF9DBB, wash, 35)
  paint_cream: mix(#FFF0C9, wash, 35)
  paint_skin: mix(#F2BC90, wash, 35)
  paint_tan: mix(#DDA05C, wash, 35)
  paint_brown: mix(#96562A, wash, 35)
  paint_silver: mix(#D3DAE5, wash, 35)
  paint_steel: mix(#8E9BB0, wash, 35)
  paint_slate: mix(#3F4C66, wash, 35)

low_ink:
  wash: white
  gloom: none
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
