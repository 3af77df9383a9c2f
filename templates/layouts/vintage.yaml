# Old bubble-gum cards: cream stock, a pennant, and an index down the left that shows in a fanned hand.
# docs/layouts.md explains the format.

colors:
  cream: "#F7EDD5"
  stock: cream
  sepia: "#2B2118"
  strong: ink(cream, team, dark, darker, sepia)  # the team's colour, darkened until it reads
  dark: mix(team, sepia, 25)
  darker: mix(team, sepia, 60)
  flag: team
  on_flag: ink(flag, cream, sepia, white, black)
  faint: "#CDBE9C"
  rays: mix(flag, sepia, 22)
  tone: "{{ tone }}"
  position_color: "{{ position_color }}"
  badge: position_color
  on_badge: cream
  # The drawings, in two inks
  sky: mix(team, cream, 58)
  glow: mix(team, cream, 72)
  line: sepia
  halo: cream
  helmet: mix(trim, cream, 25)
  pants: cream
  pants_shade: faint
  stripe: team
  arm: cream
  arm_shade: faint
  glove: cream
  steel: faint
  away: cream
  away_shade: faint
  alternate_shade: mix(alternate, sepia, 20)
  shadow: faint
  silver: "#FFFCF2"
  silver_shade: faint
  silver_edge: sepia
  foil_light: "#F2B630"
  foil_edge: sepia
  foil_frame: "#C98D0E"
  sparkle: none
  wash: cream

low_ink:
  stock: none
  flag: none
  on_flag: strong
  badge: none
  on_badge: position_color
  pants: white
  glove: white
  arm_shade: faint
  away: white
  alternate: white
  alternate_shade: white

faces:
  player:
    stock: &stock {fill: stock}
    silver_frame: {if: four_stars, at: [4.2, 4.2, 171.6, 243.6], stroke: strong, width: 1.4, radius: 5.5}
    foil_frame: {if: five_stars, at: [4.9, 4.9, 170.2, 242.2], stroke: foil_frame, width: 4.4, radius: 5}
    border: &border {at: [7, 7, 166, 238], stroke: strong, width: 1.4, radius: 3}
    position: {text: "{{ position }}", at: [10, 11, 35, 27], font: display, size: 24, pad: 2, fill: badge, radius: 2,
               color: on_badge}
    stars: {stars: "{{ stars }}", of: 5, at: [15, 42, 25, 135], valign: top, color: sepia, empty: faint}
    code: {text: "{{ code }}", at: [9, 180, 38, 17], font: display, size: 17, color: strong}
    divider: {path: M48 7V202M7 202H173, stroke: strong, width: 0.6}
    pennant: {path: M48 12L169 36 48 60Z, fill: flag, stroke: strong}
    team: {text: "{{ team }}", at: [53, 26.5, 68, 19], font: display, size: 17, caps: true, leading: 0.9,
           align: left, color: on_flag}
    sun: {art: scenery/sun, at: [53, 68, 115, 115], fit: cover, radius: 57.5}
    ring: {at: [53, 68, 115, 115], radius: 57.5, stroke: strong, width: 1.4}
    silver_star: {art: backdrops/star, if: four_stars, at: [48.5, 62, 124, 122]}
    foil_burst: {art: backdrops/burst, if: five_stars, at: [41, 57, 139, 131], fit: cover}
    athlete: {art: "{{ art }}", at: [48.5, 80, 124, 121.7], valign: bottom, unless: picture}
    picture: {picture: "{{ picture }}", at: [54, 69, 113, 113], fit: photo, radius: 56.5}
    team_emblem: {art: "{{ emblem }}", unless: logo, at: [137, 42, 33, 33]}
    logo: {picture: "{{ logo }}", at: [145, 47, 24, 24]}
    stand_in: {text: "{{ stand_in_label }}", if: stand_in, at: [87, 186, 47, 12], font: label, size: 8.5, fill: white,
               stroke: sepia, width: 0.8, color: sepia}
    name: {text: "{{ name }}", at: [12, 205.5, 156, 19], font: bold, size: 15, leading: 1, color: sepia}
    flavor: {text: "{{ text }}", at: [12, 224.5, 156, 17.5], font: italic, size: 8, leading: 1.05, color: sepia}
    id: {text: "{{ id }}", at: [108, 10, 61, 9], font: label, size: 7.5, align: right, color: strong}

  news:
    stock: *stock
    border: *border
    masthead: {text: "{{ pile }}", at: [13, 11, 89, 14], font: bold, size: 11, caps: true, align: left, color: strong}
    id: {text: "{{ id }}", at: [133, 11, 34, 14], font: bold, size: 11, align: right, color: strong}
    rules: {path: M7 28H173M7 30.5H173M7 170H173, stroke: strong, width: 0.6}
    title: {text: "{{ title }}", at: [13, 36, 154, 42], font: bold, size: 19, leading: 1.02, align: left,
            color: sepia}
    story: {text: "{{ text }}", at: [13, 82, 154, 75], font: italic, size: 12.5, align: left, valign: top,
            color: sepia}
    sun: {art: scenery/sun, at: [11, 174, 67, 67], fit: cover, radius: 33.5}
    drawing: {art: "{{ art }}", at: [9, 176, 71, 63], unless: picture}
    picture: {picture: "{{ picture }}", at: [11, 174, 67, 67], fit: photo, radius: 33.5}
    amount: {text: "{{ amount }} {{ unit }}", at: [83, 178, 64, 20], font: display, size: 19, caps: true,
             leading: 0.9, align: left, color: tone}
    effect: {text: "{{ effect }}", at: [83, 200, 85, 41], font: label, size: 10.5, leading: 1.08, align: left,
             valign: top, color: sepia}
    mood: {art: "news_moods/{{ mood }}", if: effect, at: [149, 177, 20, 20]}
    emblem: {art: "{{ emblem }}", if: team, unless: logo, at: [103, 8.5, 29, 29]}
    logo: {picture: "{{ logo }}", at: [105, 10, 25, 25]}
    opponent: {text: "{{ opponent_label }}", if: opponent, at: [83, 158, 84, 12], font: label, size: 8, fill: flag,
               stroke: strong, width: 0.6, color: on_flag}

  back:
    stock: *stock
    sun: {art: scenery/sun, at: [12, 12, 156, 228], fit: cover, radius: 3, colors: {sky: flag, glow: rays}}
    border: {at: [12, 12, 156, 228], stroke: strong, width: 1.4, radius: 3}
    diamond: {path: M90 44L164 126 90 208 16 126Z, fill: stock, stroke: strong, width: 1.4}
    inlay: {path: M90 52L157 126 90 200 23 126Z, stroke: strong, width: 0.6}
    ball: {art: athletes/emblem, at: [73, 72, 34, 24]}
    pile: {text: "{{ pile }}", at: [48, 101, 84, 52], font: display, size: 46, caps: true, leading: 0.88,
           color: sepia}
    deck: {text: "{{ deck }}", at: [30, 216, 120, 16], font: label, size: 10, caps: true, leading: 0.95,
           pad: 3, fill: stock, stroke: strong, radius: 2, color: strong}
    stars: {stars: 3, at: [69, 158, 42, 14], color: strong}

# A mini card is 70% of this size. Its text must be 10.7 here to print at 7.5, so the
# small print takes more room.
small:
  player:
    name: {at: [12, 204, 156, 16.5]}
    flavor: {at: [10, 220.7, 160, 22], leading: 1}
    stand_in: {at: [83, 185, 55, 14]}
    id: {at: [108, 10, 61, 11]}
  news:
    rules: {path: M7 28H173M7 30.5H173M7 166H173}
    story: {at: [13, 82, 154, 70]}
    sun: {at: [10, 177, 58, 58], radius: 29}
    drawing: {at: [8, 179, 62, 54]}
    picture: {at: [10, 177, 58, 58], radius: 29}
    amount: {at: [72, 171, 75, 20]}
    mood: {at: [149, 170, 20, 20]}
    effect: {at: [72, 193, 98, 49], leading: 1.05}
    opponent: {at: [69, 153, 101, 13]}
