# The usual cards. docs/layouts.md explains the format.
# A card is 180 by 252 points, and `at` is [x, y, width, height] from its top left corner.

colors:
  night: "#0F1A2B"
  gold: "#FFC629"
  frame: night                     # one border for all cards, which forgives a cut that is a little off
  on_frame: white
  muted: "#AEB9CB"
  rule: none                       # outlines, which only low ink needs
  paper: white
  newsprint: "#FBF6E9"
  story: "#39445A"
  star: gold
  no_star: "#3D4C66"
  team: "{{ color }}"
  accent: "{{ accent }}"
  tone: "{{ tone }}"               # of News: good, bad or neither
  band: team
  on_band: ink(band, white, night, black)
  trim: apart(team, accent, gold, night)
  verdict: tone
  on_verdict: white
  alert: gold
  shade: mix(team, night, 72)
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
  yard: mix(team, white, 45)
  lamp: white
  # Drawings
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
  frame: none
  on_frame: night
  muted: story
  rule: "#6B7688"
  newsprint: none
  star: night
  no_star: "#9AA5B6"
  band: none
  verdict: none
  on_verdict: night
  alert: white
  shade: none
  sky: none
  glow: none
  glare: white
  stands: none
  crowd: none
  wall: none
  turf: none
  turf_light: none
  chalk: none
  yard: none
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

faces:
  player:
    frame: &frame {fill: frame}
    outline: &outline {at: [7, 7, 166, 238], stroke: rule, width: 0.6, radius: 5}
    backdrop: {art: scenery/stadium, at: [7, 7, 166, 153], fit: cover, radius: 5}
    athlete: {art: "{{ art }}", at: [7, 7, 166, 153], fit: cover, unless: picture}
    picture: {picture: "{{ picture }}", at: [11, 43, 158, 113], radius: 3}
    position_tab: {path: M0 0H66L57.5 35Q56.3 40 51 40H0Z, fill: frame}
    position: {text: "{{ position }}", at: [9, 9, 48, 30], font: display, size: 32, valign: top, color: on_frame}
    code_tab: {path: M180 0H121L127 25Q128 29 132 29H180Z, fill: frame}
    code: {text: "{{ code }}", at: [130, 9, 41, 19], font: display, size: 20, valign: top, color: on_frame}
    logo: {picture: "{{ logo }}", at: [143, 129, 26, 26], fill: white, radius: 3}
    stand_in: {text: STAND-IN, if: stand_in, at: [11, 144, 46, 12], font: label, size: 8.5, fill: alert,
               stroke: night, width: 0.8, radius: 2, color: night}
    stars: {stars: "{{ stars }}", of: 5, at: [18, 162, 144, 27], color: star, empty: no_star}
    band: {at: [7, 220, 166, 25], fill: band, radius: 5}
    plate: {path: M12 191H168Q173 191 173 196V231H7V196Q7 191 12 191Z, fill: paper, stroke: rule, width: 0.6}
    name: {text: "{{ name }}", if: text, at: [12, 193, 156, 21], font: display, size: 18, leading: 1, color: night}
    flavor: {text: "{{ text }}", at: [11, 213, 158, 17], font: italic, size: 7.2, leading: 1.1, color: story}
    name_alone: {text: "{{ name }}", unless: text, at: [12, 193, 156, 36], font: display, size: 21, leading: 1,
                 color: night}
    team: {text: "{{ club }}", at: [12, 232, 118, 11], font: label, size: 10, caps: true, align: left,
           valign: bottom, leading: 0.95, color: on_band}
    id: {text: "{{ id }}", at: [132, 232, 36, 10.3], font: label, size: 7.5, align: right, valign: bottom,
         leading: 0.85, color: on_band}

  news:
    frame: *frame
    page: {at: [7, 7, 166, 238], fill: newsprint, stroke: rule, width: 0.6, radius: 5}
    masthead: {text: "{{ pile }}", at: [13, 11, 118, 17], font: display, size: 16, caps: true, align: left,
               color: night}
    id: {text: "{{ id }}", at: [131, 11, 36, 17], font: label, size: 11, align: right, color: story}
    backdrop: {art: scenery/burst, at: [7, 30, 166, 80], fit: cover}
    drawing: {art: "{{ art }}", at: [9, 32, 92, 77]}
    panel: {path: M112 30H173V110H100Z, fill: shade}
    amount: {text: "{{ amount }}", at: [112, 36, 56, 37], font: display, size: 40, color: on_frame}
    unit: {text: "{{ unit }}", at: [110, 72, 58, 11], font: label, size: 10, caps: true, color: on_frame}
    target: {text: "{{ target }}", at: [110, 87, 58, 17], font: display, size: 14, leading: 0.95, fill: white,
             stroke: rule, radius: 3, color: night}
    logo: {picture: "{{ logo }}", at: [11, 34, 20, 20], fill: white, radius: 3}
    title: {text: "{{ title }}", at: [13, 115, 154, 25], font: display, size: 17, leading: 0.98, color: night}
    divider: {path: M74 142H106, stroke: tone, width: 1.2}
    story: {text: "{{ text }}", if: effect, at: [14, 145, 152, 58], font: text, size: 9, leading: 1.22, color: night}
    story_alone: {text: "{{ text }}", unless: effect, at: [14, 145, 152, 94], font: text, size: 9.5,
                  leading: 1.25, color: night}
    verdict: {path: M7 208H173V240Q173 245 168 245H12Q7 245 7 240Z, if: effect, fill: verdict, stroke: rule,
              width: 0.6}
    effect: {text: "{{ effect }}", at: [14, 213, 152, 29], font: label, size: 11.5, leading: 1.08,
             color: on_verdict}
    opponent: {text: HITS YOUR OPPONENT, if: opponent, at: [48, 202.5, 84, 11], font: label, size: 8,
               fill: alert, stroke: night, width: 0.8, radius: 5.5, color: night}

  back:
    frame: *frame
    field: {art: scenery/gridiron, at: [10, 10, 160, 232], fit: cover, radius: 6}
    outline: {at: [10, 10, 160, 232], stroke: rule, radius: 6}
    deck: {text: "{{ deck }}", at: [24, 16, 132, 20], font: display, size: 16, caps: true, leading: 0.95,
           color: on_band}
    ring: {at: [25, 45, 130, 130], radius: 65, fill: frame, stroke: on_frame, width: 2}
    drawing: {art: "{{ art }}", at: [20, 44, 140, 132]}
    plate: {path: M28 180H160L152 230H20Z, fill: frame, stroke: on_frame, width: 1.5}
    pile: {text: "{{ pile }}", if: position_name, at: [30, 183, 120, 35], font: display, size: 36, color: on_frame}
    position: {text: "{{ position_name }}", at: [28, 217, 120, 10], font: label, size: 8.5, caps: true, color: muted}
    news: {text: "{{ pile }}", unless: position_name, at: [48, 184, 84, 44], font: display, size: 24, caps: true,
           leading: 0.88, color: on_frame}
