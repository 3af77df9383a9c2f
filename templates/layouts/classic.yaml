# The usual cards. docs/layouts.md explains the format, and art/colors.yaml has more colours.
# A card is 180 by 252 points, and `at` is [x, y, width, height] from its top left corner.

colors:
  frame: night           # one border for all cards, which forgives a cut that is a little off
  on_frame: white
  muted: "#AEB9CB"
  edge: frame
  tab: frame
  position_color: "{{ position_color }}"
  badge: position_color
  badge_edge: tab
  on_badge: white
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
  badge: white
  badge_edge: mix(position_color, white, 50)
  on_badge: position_color
  newsprint: none
  star: mix(night, story, 50)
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
    backdrop: {art: "{{ backdrop }}", at: [7, 7, 166, 153], fit: cover, radius: 5}
    athlete: {art: "{{ art }}", at: [7, 7, 166, 153], fit: cover, unless: picture}
    picture: {picture: "{{ picture }}", at: [7, 7, 166, 153], fit: photo, valign: bottom, radius: 5}
    position_tab: {path: M6 12Q6 6 12 6H64L57.2 34.5Q56 39.2 51 39.2H6Z, fill: badge, stroke: badge_edge, width: 2}
    code_tab: {path: M180 0H121L127 25Q128 29 132 29H180Z, fill: tab}
    silver_frame: {if: four_stars, at: [5.5, 5.5, 169, 241], stroke: silver_frame, width: 3, radius: 6.5}
    foil_frame: {if: five_stars, at: [4.9, 4.9, 170.2, 242.2], stroke: foil_frame, width: 4.4, radius: 7.1}
    position: {text: "{{ position }}", at: [9.5, 12.5, 47, 28], font: display, size: 30, valign: top, color: on_badge}
    code: {text: "{{ code }}", at: [129, 10, 41, 18.5], font: display, size: 20, color: on_frame}
    stand_in: {text: "{{ stand_in_label }}", if: stand_in, at: [11, 144, 46, 12], font: label, size: 8.5, fill: alert,
               stroke: night, width: 0.8, radius: 2, color: night}
    stars: {stars: "{{ stars }}", of: 5, at: [10, 161, 123, 27], color: star, empty: no_star}
    band: {at: [7, 220, 166, 25], fill: band, radius: 5}
    emblem_tab: {path: M129 189.5Q134 189.5 134 184.5V155Q134 149 140 149H167Q173 149 173 155V196H129Z, unless: logo,
                 fill: white}
    plate: {path: M12 189.5H168Q173 189.5 173 194.5V230H7V194.5Q7 189.5 12 189.5Z, fill: white}
    outline: {at: [5, 5, 170, 242], stroke: rule, width: 0.6, radius: 6}
    rules: {path: M5 160H134M134 189.5V155Q134 149 140 149H175M5 189.5H175M5 230H175, stroke: rule, width: 0.6}
    team_emblem: {art: "{{ emblem }}", unless: logo, at: [135.5, 152, 36, 36]}
    logo: {picture: "{{ logo }}", at: [140, 156, 30, 30], fill: white, radius: 3}
    name: {text: "{{ name }}", if: text, at: [12, 194.3, 156, 18], font: display, size: 18, leading: 1, color: night}
    flavor: {text: "{{ text }}", at: [10, 212.5, 160, 16.5], font: italic, size: 7.5, leading: 1.02, color: story}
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
    team_masthead: {<<: *masthead, if: team, unless: logo, at: [45, 11, 78, 17], color: star}
    logo_masthead: {<<: *masthead, if: logo, unless: "", at: [34, 11, 89, 17], color: star}
    team_id: {<<: *id, if: team, unless: "", color: on_frame}
    backdrop: {art: "news_moods/{{ mood }}_sky", at: [7, 30, 166, 80], fit: cover}
    drawing: {art: "{{ art }}", at: [11, 33, 90, 75.6], unless: picture}
    picture: {picture: "{{ picture }}", at: [7, 30, 105, 80], fit: photo}
    panel: {path: M112 30H173V110H100Z, fill: shade}
    amount: {text: "{{ amount }}", at: [113, 37, 53, 38], font: display, size: 40, color: on_frame}
    unit: {text: "{{ unit }}", at: [111, 73, 56, 11], font: label, size: 10, caps: true, color: on_frame}
    target: {text: "{{ target }}", at: [110, 87, 58, 17], font: display, size: 14, leading: 0.9, pad: 3,
             fill: white, stroke: rule, radius: 3, color: night}
    logo: {picture: "{{ logo }}", at: [11, 9, 18, 18], fill: white, radius: 3}
    fold: {path: M7 30H173M7 110H173, stroke: edge, width: 0.8}
    emblem_tab: {if: team, unless: logo, at: [7, 7, 32, 32], fill: white, stroke: rule, width: 0.6, radius: 5}
    emblem: {art: "{{ emblem }}", if: team, unless: logo, at: [8.5, 8.5, 29, 29]}
    title: {text: "{{ title }}", at: [13, 115, 154, 25], font: display, size: 17, leading: 0.98, color: night}
    divider: {path: M74 142H106, stroke: tone, width: 1.2}
    story: {text: "{{ text }}", if: effect, at: [13, 146.5, 154, 55.5], font: text, size: 9.8, leading: 1.2, color: night}
    story_alone: {text: "{{ text }}", unless: effect, at: [14, 145, 152, 94], font: text, size: 10.5,
                  leading: 1.25, color: night}
    verdict: {path: M7 208H173V240Q173 245 168 245H12Q7 245 7 240Z, if: effect, fill: verdict, stroke: rule,
              width: 0.6}
    mood: {art: "news_moods/{{ mood }}", if: effect, at: [11, 215, 23, 23]}
    effect: {text: "{{ effect }}", at: [37, 213, 130, 29.5], font: label, size: 11.5, leading: 1.08,
             color: on_verdict}
    opponent: {text: "{{ opponent_label }}", if: opponent, at: [48, 202.5, 84, 11], font: label, size: 8,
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

# A mini card is 70% of this size. Its text must be 10.7 here to print at 7.5, so the
# small print takes room from the picture.
small:
  player:
    backdrop: {at: [7, 7, 166, 144]}
    athlete: {at: [7, 7, 166, 144]}
    picture: {at: [7, 7, 166, 144]}
    stand_in: {at: [11, 133, 54, 14]}
    stars: {at: [10, 152, 123, 27]}
    emblem_tab: {path: M129 180.5Q134 180.5 134 175.5V146Q134 140 140 140H167Q173 140 173 146V187H129Z}
    plate: {path: M12 180.5H168Q173 180.5 173 185.5V230H7V185.5Q7 180.5 12 180.5Z}
    rules: {path: M5 151H134M134 180.5V146Q134 140 140 140H175M5 180.5H175M5 230H175}
    team_emblem: {at: [135.5, 143, 36, 36]}
    logo: {at: [140, 147, 30, 30]}
    name: {at: [12, 185.5, 156, 18]}
    flavor: {at: [11, 204, 158, 23]}
    name_alone: {at: [12, 186, 156, 40]}
    team: {at: [10, 232, 119, 11], caps: false}
    id: {at: [129, 232, 41, 11]}
  news:
    backdrop: {at: [7, 30, 166, 68]}
    drawing: {at: [9, 32, 83, 65]}
    picture: {at: [7, 30, 97, 68]}
    panel: {path: M104 30H173V98H93Z}
    amount: {at: [109, 33, 58, 32], size: 34}
    unit: {at: [100, 64, 71, 12]}
    target: {at: [101, 78, 69, 16]}
    fold: {path: M7 30H173M7 98H173}
    title: {at: [11, 101, 158, 22]}
    divider: {path: M74 125H106}
    story: {at: [11, 128, 158, 64], leading: 1.1}
    story_alone: {at: [12, 128, 156, 111]}
    verdict: {path: M7 200H173V240Q173 245 168 245H12Q7 245 7 240Z}
    mood: {at: [10, 212, 22, 22]}
    effect: {at: [34, 208.5, 136, 34], size: 11, leading: 1.03}
    opponent: {at: [38, 193, 104, 13], radius: 6.5}
