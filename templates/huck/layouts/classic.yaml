# The cards of Huck + Monster. docs/layouts.md explains the format, and lists the fields.
# A card is 180 by 252 points, and `at` is [x, y, width, height] from its top left corner.

colors:
  night: "#1C1240"
  lime: "#B8E62E"
  orange: "#FF9A2E"
  violet: "#5B34B8"
  frame: night           # one border for all cards, which forgives a cut that is a little off
  on_frame: white
  bright: lime
  tab: frame
  rule: none             # outlines, which only low ink needs
  story: "#4A4466"
  heading: mix(team, night, 25)
  zebra: mix(team, white, 90)
  writing: "#B4B0C6"
  alert: lime
  # Drawings
  jersey: accent
  jersey_shade: mix(accent, night, 24)
  shorts: "#2E2557"
  hair: "#3A2418"
  tan: "#D9995F"
  tan_shade: mix(tan, night, 18)
  umber: "#96603A"
  umber_shade: mix(umber, night, 22)
  peach: "#F3C29B"
  peach_shade: mix(peach, night, 15)
  stands: mix(team, night, 52)
  wall: "#1E4A35"
  turf: "#3F9445"
  turf_light: "#52A852"
  chalk: white
  cone: orange
  grass: "#6DB655"
  grid: white
  reach: "#DFF58C"
  reach_edge: none
  cube: white
  cube_edge: white
  pip: night
  die_face: accent
  die_mark: ink(accent, night, white)
  fur: lime
  fur_shade: mix(lime, night, 22)

low_ink:
  frame: none
  on_frame: night
  bright: night
  tab: white
  rule: "#6B7688"
  zebra: none
  alert: white
  jersey: mix(accent, white, 55)
  jersey_shade: jersey
  shorts: white
  cone: none
  grass: none
  grid: writing
  reach: mix(night, white, 88)
  reach_edge: team
  cube_edge: night
  fur: white
  fur_shade: white

faces:
  role:
    frame: &frame {fill: frame}
    backdrop: {art: park/park, at: [7, 7, 166, 114], fit: cover, radius: 5}
    player: {art: "players/{{ id }}", at: [7, 7, 166, 114], fit: cover}
    side_tab: {path: M0 0H58L54 18Q53 22 49 22H0Z, fill: tab}
    side: {text: "{{ side }}", at: [11, 10, 42, 11], font: label, size: 10.5, caps: true, valign: top, align: left,
           color: bright}
    name: {text: "{{ name }}", at: [10, 124, 96, 26], font: display, size: 21, caps: true, align: left,
           color: on_frame}
    dice: {art: "diagrams/dice{{ dice }}", at: [109, 123.5, 62, 18], align: right}
    roll: {text: "Roll {{ roll }}", at: [109, 141.5, 61, 9], font: label, size: 8, caps: true, align: right,
           color: bright}
    plate: {at: [7, 153, 166, 92], fill: white, radius: 5}
    diagram: {art: "diagrams/{{ id }}", at: [7, 153, 166, 45.3], fit: cover}
    outline: &outline {at: [7, 7, 166, 238], stroke: rule, width: 0.6, radius: 5}
    rules: {path: M7 121H173M7 153H173M7 198.3H173, stroke: rule, width: 0.6}
    when_label: &label {text: WHEN, at: [11, 201, 27, 20], font: display, size: 9.5, align: left, color: heading}
    when: &line {text: "{{ when }}", at: [40, 201, 130, 20], size: 8.2, leading: 1.12, align: left, color: night}
    divider: {path: M11 221.7H169, stroke: writing, width: 0.4}
    then_label: {<<: *label, text: THEN, at: [11, 223, 27, 20]}
    then: {<<: *line, text: "{{ then }}", at: [40, 223, 130, 20]}

  strategy:
    frame: *frame
    page: &page {at: [7, 7, 166, 238], fill: white, radius: 5}
    top: &top {at: [0, 0, 180, 51], fill: frame}
    backdrop: &backdrop {art: park/burst, at: [7, 7, 166, 44], fit: cover}
    drawing: &drawing {art: park/strategy_die, at: [125, 11, 44, 36]}
    title: &title {text: STRATEGY, at: [14, 13, 108, 22], font: display, size: 22, align: left, color: on_frame}
    subtitle: &subtitle {text: "{{ shade }} die · {{ side }}", at: [14, 35, 108, 12], font: label, size: 10.5,
                         caps: true, align: left, color: on_frame}
    how: {text: "Once in each Up Call, roll it with one of your rolls. Swap dice when the offense changes.",
          at: [13, 55, 154, 32], size: 8.2, leading: 1.15, color: night}
    stripes: {path: M7 90H173v17H7ZM7 124H173v17H7ZM7 158H173v17H7ZM7 192H173v17H7Z, fill: zebra}
    lines: {path: M7 90H173M7 107H173M7 124H173M7 141H173M7 158H173M7 175H173M7 192H173M7 209H173M7 226H173, stroke: writing, width: 0.4}
    face_a: &face {text: "{{ face_a }}", at: [32, 91, 138, 15], font: label, size: 10.5, align: left, color: night}
    face_b: {<<: *face, text: "{{ face_b }}", at: [32, 108, 138, 15]}
    face_c: {<<: *face, text: "{{ face_c }}", at: [32, 125, 138, 15]}
    face_d: {<<: *face, text: "{{ face_d }}", at: [32, 142, 138, 15]}
    face_e: {<<: *face, text: "{{ face_e }}", at: [32, 159, 138, 15]}
    face_f: {<<: *face, text: "{{ face_f }}", at: [32, 176, 138, 15]}
    face_g: {<<: *face, text: "{{ face_g }}", at: [32, 193, 138, 15]}
    face_h: {<<: *face, text: "{{ face_h }}", at: [32, 210, 138, 15]}
    note: {text: Write in each face of your dice and what it does., if: blank, at: [11, 227, 158, 16], font: italic,
           size: 7.5, leading: 1.02, color: story}
    pips: {art: diagrams/faces, if: stand_in, at: [12, 90, 14, 102]}
    foot: {at: [7, 192.3, 166, 42], if: stand_in, fill: white}
    stand_in: {text: STAND-IN, if: stand_in, at: [12, 212, 42, 12], font: label, size: 8, fill: alert,
               stroke: night, width: 0.7, radius: 2, color: night}
    small_print: {text: "These faces are our own. Roll any {{ shade }} six-sided die.", if: stand_in,
                  at: [59, 198, 111, 40], size: 8.2, leading: 1.1, align: left, color: story}
    outline: *outline

  distance:
    frame: *frame
    page: *page
    top: *top
    backdrop: *backdrop
    drawing: {<<: *drawing, art: park/disc}
    title: {<<: *title, text: ODDS}
    subtitle: {<<: *subtitle, text: "How far with {{ roll }}"}
    stripes: {path: M7 70H173v18.5H7ZM7 107H173v18.5H7ZM7 144H173v18.5H7ZM7 181H173v18.5H7Z, fill: zebra}
    lines: {path: M7 70H173M7 218H173M90 55V218, stroke: writing, width: 0.5}
    near_head: &head {text: SPACES, at: [11, 56, 34, 12], font: label, size: 8.5, color: heading}
    near_chance_head: {<<: *head, text: OR MORE, at: [45, 56, 39, 12], align: right}
    far_head: {<<: *head, at: [94, 56, 34, 12]}
    far_chance_head: {<<: *head, text: OR MORE, at: [128, 56, 39, 12], align: right}
    near: &spaces {text: "{{ near }}", at: [11, 75, 34, 144], font: display, size: 12, leading: 1.5417, valign: top,
                   color: night}
    near_chances: &chances {<<: *spaces, text: "{{ near_chances }}", at: [45, 75, 39, 144], font: label, align: right}
    far: {<<: *spaces, text: "{{ far }}", at: [94, 75, 34, 144]}
    far_chances: {<<: *chances, text: "{{ far_chances }}", at: [128, 75, 39, 144]}
    stand_in: &stand_in {text: STAND-IN, if: stand_in, at: [12, 225.5, 42, 12], font: label, size: 8, fill: alert,
                         stroke: night, width: 0.7, radius: 2, color: night}
    small_print: &small {text: "Exact for dice with faces {{ faces }}, without strategy dice.", at: [59, 220, 111, 23],
                         size: 7.5, leading: 1.1, align: left, color: story}
    outline: *outline

  bids:
    frame: *frame
    page: *page
    top: *top
    backdrop: *backdrop
    drawing: {<<: *drawing, art: park/dice}
    title: {<<: *title, text: ODDS}
    subtitle: {<<: *subtitle, text: Bids and passes}
    stripes: {path: M7 70H173v16H7ZM7 102H173v16H7ZM7 138H173v16H7ZM7 170H173v16H7ZM7 202H173v16H7Z, fill: zebra}
    lines: {path: M7 70H173M7 118H173M7 138H173M7 218H173, stroke: writing, width: 0.5}
    bids_head: {<<: *head, text: A BID ON ITS OWN, at: [12, 56, 150, 12], align: left}
    bids: &names {text: "{{ bids }}", at: [12, 74.6, 128, 44], font: label, size: 9.5, leading: 1.6842, valign: top,
                  align: left, color: night}
    bid_chances: &figures {<<: *names, text: "{{ bid_chances }}", at: [138, 74.6, 30, 44], font: display, align: right}
    passes_head: {<<: *head, text: A PASS IS COMPLETE AGAINST, at: [12, 124, 150, 12], align: left}
    passes: {<<: *names, text: "{{ passes }}", at: [12, 142.6, 131, 76]}
    pass_chances: {<<: *figures, text: "{{ pass_chances }}", at: [138, 142.6, 30, 76]}
    stand_in: *stand_in
    small_print: {<<: *small, text: "Exact for dice with faces {{ faces }}. Ties go to the {{ ties }}."}
    outline: *outline

  back:
    frame: *frame
    sky: {art: scenery/sun, at: [10, 10, 160, 232], fit: cover, radius: 6}
    outline: {at: [10, 10, 160, 232], stroke: rule, radius: 6}
    ring: {at: [25, 33, 130, 130], radius: 65, fill: glare, stroke: on_frame, width: 2}
    drawing: {art: park/monster, at: [20, 31, 140, 130]}
    plate: {path: M28 172H160L152 230H20Z, fill: tab, stroke: on_frame, width: 1.5}
    deck: {text: "{{ deck }}", at: [40, 176, 100, 40], font: display, size: 22, caps: true, leading: 0.88,
           color: on_frame}
    pile: {text: "{{ pile }}", at: [28, 217, 120, 10], font: label, size: 8.5, caps: true, color: bright}

# A mini card is 70% of this size. Its text must be 10.7 here to print at 7.5, so the
# small print takes room from the pictures.
small:
  role:
    backdrop: {at: [7, 7, 166, 88]}
    player: {at: [7, 7, 166, 88], fit: contain}
    side_tab: {path: M0 0H64L60 18Q59 22 55 22H0Z}
    side: {at: [9, 9, 48, 11]}
    name: {at: [10, 98, 96, 26]}
    dice: {at: [109, 96.5, 62, 18]}
    roll: {at: [107, 114.5, 63, 11]}
    plate: {at: [7, 127, 166, 118]}
    diagram: {at: [7, 127, 166, 45.3]}
    rules: {path: M7 95H173M7 127H173M7 172.3H173}
    when_label: {at: [10, 174, 28, 34]}
    when: {at: [40, 174, 130, 34], leading: 1.05}
    divider: {path: M11 208.7H169}
    then_label: {at: [10, 209.5, 28, 34]}
    then: {at: [40, 209.5, 130, 34], leading: 1.05}
  strategy:
    how: {at: [9, 53, 162, 36], font: label, leading: 1.08}
    note: {text: Write in what each face does.}
    stand_in: {at: [10, 211, 46, 13]}
    small_print: {at: [62, 198, 108, 40]}
  distance:
    near_chance_head: {at: [45, 56, 42, 12]}
    far_chance_head: {at: [128, 56, 42, 12]}
    stand_in: &small_stand_in {at: [10, 225, 46, 13]}
    small_print: {text: "For faces {{ faces }}, without strategy dice.", at: [60, 220, 110, 23], font: label}
  bids:
    bids: &small_names {at: [10, 74.2, 132, 44], size: 10.8, leading: 1.4815}
    bid_chances: {<<: *small_names, at: [138, 74.2, 32, 44]}
    passes: {<<: *small_names, text: "{{ passes | replace(' + ', '+') }}", at: [10, 142.2, 134, 76]}
    pass_chances: {<<: *small_names, at: [138, 142.2, 32, 76]}
    stand_in: *small_stand_in
    small_print: {text: "For faces {{ faces }}. Ties go to the {{ ties }}.", at: [60, 220, 110, 23], font: label}
