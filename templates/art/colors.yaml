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
  # Players and their backdrops
  skin_pale: "#FAD9C1"
  skin_pale_shade: "#E5AE94"
  skin_fair: "#F2BE98"
  skin_fair_shade: "#D7956F"
  skin_olive: "#DBA774"
  skin_olive_shade: "#B98050"
  skin_tan: "#C1834F"
  skin_tan_shade: "#9A5F35"
  skin_brown: "#9A6038"
  skin_brown_shade: "#744224"
  skin_dark: "#70452C"
  skin_dark_shade: "#4F2D1C"
  hair_black: "#2E2A33"
  hair_brown: "#6B4023"
  hair_blond: "#E8BE5C"
  hair_red: "#C4552A"
  hair_grey: "#C5C9D1"
  jersey_light: mix(jersey, white, 28)
  sock_shade: mix(sock, night, 28)
  cuff: trim
  crest: apart(helmet, team, night)
  number_edge: night
  mask: white
  away: white
  away_shade: "#C3CCDA"
  away_number: apart(white, jersey, night)
  midnight: mix(team, night, 72)
  alternate: apart(team, midnight, helmet)  # dark where that shows, since cream or tan passes for skin
  alternate_shade: mix(alternate, black, 25)
  alternate_light: mix(alternate, white, 25)
  alternate_number: ink(alternate, trim, jersey, white, night)
  dark_pants: jersey
  dark_pants_shade: jersey_shade
  cleat: "#2A3448"
  dark_visor: "#1E2F55"
  gold_visor: "#F2A516"
  leather: "#A8552A"
  leather_shade: "#7A3A1B"
  shadow: mix(team, night, 55)
  post: gold
  frost: mix(team, white, 85)
  dune: mix(#F3D79B, team, 10)
  stripe_light: trim
  # Four stars and five
  silver: "#EEF2F8"
  silver_shade: "#AFBACB"
  silver_edge: white
  silver_frame: "#D5DCE8"
  foil: gold
  foil_shade: "#F0A818"
  foil_light: "#FFEFA8"
  foil_edge: white
  foil_frame: gold
  sparkle: white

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
  # Everyone keeps their own skin and hair, without the shading
  skin_pale_shade: skin_pale
  skin_fair_shade: skin_fair
  skin_olive_shade: skin_olive
  skin_tan_shade: skin_tan
  skin_brown_shade: skin_brown
  skin_dark_shade: skin_dark
  dark_pants: white
  dark_pants_shade: white
  leather: "#E2B596"
  leather_shade: leather
  jersey_light: jersey
  sock_shade: sock
  cuff: helmet
  crest: mix(team, white, 30)
  number_edge: none
  away_shade: white
  away_number: night
  alternate: helmet
  alternate_shade: helmet
  alternate_number: night
  cleat: white
  dark_visor: steel
  shadow: none
  post: none
  frost: none
  dune: none
  stripe_light: none
  silver: none
  silver_shade: none
  silver_edge: steel
  silver_frame: steel
  foil: none
  foil_shade: none
  foil_light: none
  foil_edge: foil_frame
  foil_frame: "#A87400"
  sparkle: foil_frame
