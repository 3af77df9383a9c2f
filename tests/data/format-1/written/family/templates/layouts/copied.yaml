# The usual cards. docs/layouts.md explains the format, and art/colors.yaml has more colours.
# A card is 180 by 252 points, and `at` is [x, y, width, height] from its top left corner.

colors:
  frame: night           # one border for all cards, which forgives a cut that is a little off
  on_frame: white
  muted: "#AEB9CB"
  edge: frame
  tab: frame
  rule: none             # outlines, which only low ink needs
  newsprint: "#FBF6E9"
  story: "#39445A"
  star: gold
  no_star: "#3D4C66"
  band: team
  on_band: ink(band, white, night, black)
  shade: mix(team, night, 72)
  tone: "{{ tone }}"
  verdict: tone
  on_verdict: white
  alert: gold

low_ink:
  frame: none
  on_frame: night
  muted: story
  rule: "#6B7688"
  edge: rule
  tab: white
  newsprint: none
  star: night
  no_star: "#B4BDCB"
  band: none
  on_band: ink(white, team, night)
  shade: none
  verdict: none
  on_verdict: night
  alert: white

faces:
  player:
    frame: &frame {fill: frame}
    backdrop: {art: scenery/stadium, at: [7, 7, 166, 153], fit: cover, radius: 5}
    athlete: {art: "{{ art }}", at: [7, 7, 166, 153], fit: cover, unless: picture}
    picture: {picture: "{{ picture }}", at: [7, 7, 166, 153], fit: photo, valign: bottom, radius: 5}
    position_tab: {path: M0 0H66L57.5 35Q56.3 40 51 40H0Z, fill: tab}
    position: {text: "{{ position }}", at: [9.5, 10.5, 47, 29], font: display, size: 31, color: on_frame}
    code_tab: {path: M180 0H121L127 25Q128 29 132 29H180Z, fill: tab}
    code: {text: "{{ code }}", at: [129, 10, 41, 18.5], font: display, size: 20, color: on_frame}
    logo: {picture: "{{ logo }}", at: [143, 130, 26, 26], fill: white, radius: 3}
    stand_in: {text: STAND-IN, if: stand_in, at: [11, 144, 46, 12], font: label, size: 8.5, fill: alert,
               stroke: night, width: 0.8, radius: 2, color: night}
    stars: {stars: "{{ stars }}", of: 5, at: [18, 162, 144, 27], color: star, empty: no_star}
    band: {at: [7, 220, 166, 25], fill: band, radius: 5}
    plate: {path: M12 191H168Q173 191 173 196V230H7V196Q7 191 12 191Z, fill: white}
    outline: {at: [5, 5, 170, 242], stroke: rule, width: 0.6, radius: 6}
    rules: {path: M5 160H175M5 190H175M5 230H175, stroke: rule, width: 0.6}
    name: {text: "{{ name }}", if: text, at: [12, 195.3, 156, 18], font: display, size: 18, leading: 1, color: night}
    flavor: {text: "{{ text }}", at: [10, 213.3, 160, 15.5], font: italic, size: 7, leading: 1.05, color: story}
    name_alone: {text: "{{ name }}", unless: text, at: [12, 193, 156, 36], font: display, size: 21, leading: 1,
                 color: night}
    team: {text: "{{ club }}", at: [12, 233, 110, 10], font: label, size: 9.6, caps: true, align: left,
           valign: bottom, leading: 0.85, color: on_band}
    id: {text: "{{ id }}", at: [124, 232, 44, 10.5], font: label, size: 7.5, align: right, valign: bottom,
         leading: 0.85, color: on_band}

  news:
    frame: *frame
    page: {at: [7, 7, 166, 238], fill: newsprint, stroke: rule, width: 0.6, radius: 5}
    masthead: &masthead {text: "{{ pile }}", unless: team, at: [13, 11, 110, 17], font: display, size: 16,
                         caps: true, align: left, color: night}
    id: &id {text: "{{ id }}", unless: team, at: [123, 11, 44, 17], font: label, size: 11, leading: 1,
             align: right, color: story}
    team_bar: {if: team, at: [0, 0, 180, 31], fill: frame}
    team_masthead: {<<: *masthead, if: team, unless: logo, color: star}
    logo_masthead: {<<: *masthead, if: logo, unless: "", at: [34, 11, 89, 17], color: star}
    team_id: {<<: *id, if: team, unless: "", color: on_frame}
    backdrop: {art: scenery/burst, at: [7, 30, 166, 80], fit: cover}
    drawing: {art: "{{ art }}", at: [9, 32, 92, 77]}
    panel: {path: M112 30H173V110H100Z, fill: shade}
    amount: {text: "{{ amount }}", at: [113, 37, 53, 38], font: display, size: 40, color: on_frame}
    unit: {text: "{{ unit }}", at: [111, 73, 56, 11], font: label, size: 10, caps: true, color: on_frame}
    target: {text: "{{ target }}", at: [110, 87, 58, 17], font: display, size: 14, leading: 0.9, pad: 3,
             fill: white, stroke: rule, radius: 3, color: night}
    logo: {picture: "{{ logo }}", at: [11, 9, 18, 18], fill: white, radius: 3}
    fold: {path: M7 30H173M7 110H173, stroke: edge, width: 0.8}
    title: {text: "{{ title }}", at: [13, 115, 154, 25], font: display, size: 17, leading: 0.98, color: night}
    divider: {path: M74 142H106, stroke: tone, width: 1.2}
    story: {text: "{{ text }}", if: effect, at: [13, 145, 154, 57], font: text, size: 9.8, leading: 1.2, color: night}
    story_alone: {text: "{{ text }}", unless: effect, at: [14, 145, 152, 94], font: text, size: 10.5,
                  leading: 1.25, color: night}
    verdict: {path: M7 208H173V240Q173 245 168 245H12Q7 245 7 240Z, if: effect, fill: verdict, stroke: rule,
              width: 0.6}
    effect: {text: "{{ effect }}", at: [14, 213, 152, 29], font: label, size: 11.5, leading: 1.08,
             color: on_verdict}
    opponent: {text: FOR YOUR OPPONENT, if: opponent, at: [48, 202.5, 84, 11], font: label, size: 8,
               fill: alert, stroke: night, width: 0.8, radius: 5.5, color: night}

  back:
    frame: *frame
    field: {art: scenery/gridiron, at: [10, 10, 160, 232], fit: cover, radius: 6}
    outline: {at: [10, 10, 160, 232], stroke: rule, radius: 6}
    deck: {text: "{{ deck }}", at: [24, 16, 132, 20], font: display, size: 16, caps: true, leading: 0.95,
           color: on_band}
    ring: {at: [25, 45, 130, 130], radius: 65, fill: glare, stroke: on_frame, width: 2}
    drawing: {art: "{{ art }}", at: [17, 43, 146, 137.5]}
    plate: {path: M28 180H160L152 230H20Z, fill: tab, stroke: on_frame, width: 1.5}
    pile: {text: "{{ pile }}", if: position_name, at: [30, 186.5, 120, 31], font: display, size: 32, color: on_frame}
    position: {text: "{{ position_name }}", at: [28, 218, 120, 10], font: label, size: 8.5, caps: true, color: muted}
    news: {text: "{{ pile }}", unless: position_name, at: [48, 184, 84, 44], font: display, size: 24, caps: true,
           leading: 0.88, color: on_frame}
