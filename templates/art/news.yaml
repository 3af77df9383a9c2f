# A drawing for each kind of News, then the parts that they share. docs/layouts.md explains the format.

more_dice:
  size: &size [100, 84]
  outline: &sticker {halo: 6.5, line: 3.4}
  shapes:
    - {use: arrow, at: [66, 40], turn: 14}
    - {use: die, at: [34, 48], turn: -14, scale: 1.12}
    - {use: die, at: [70, 63], turn: 18, scale: 0.66}
    - {use: spark, at: [15, 17], scale: 1.1}
    - {use: spark, at: [33, 11], scale: 0.65}

fewer_dice:
  size: *size
  outline: *sticker
  shapes:
    - {use: arrow, at: [70, 43], turn: 172, colors: {gold: alarm, gold_shade: alarm_shade}}
    - at: [35, 43]
      turn: 12
      scale: 1.15
      shapes:
        - {use: die}
        - {fill: line, path: M7-19L1-12 5-7-3 0 1 7-5 16 4 7.5 1 .5 9-7 5-12 11-17Z}
    - {fill: white, path: M12 72L19 70 17 76ZM51 11L57 8 56 15Z}

out:  # a helmet left on the bench
  size: *size
  outline: *sticker
  shapes:
    - {fill: steel, path: M20 62H27L24 78H17ZM73 62H80L83 78H76Z}
    - outline: {line: 2}
      shapes:
        - {fill: "#D99A55", rect: [8, 57, 84, 9, 2]}
        - {fill: "#A86A30", rect: [8, 63, 84, 3, 1.5]}
    - {use: athletes/helmet, at: [38, 35], turn: -10, scale: 1.8, outline: {line: 1.2}}
    - {stroke: gold, width: 2.4, path: M70 27H76L70 34H76M80 10H90L80 21H90}

injury:
  size: *size
  outline: *sticker
  shapes:
    - at: [76, 43]
      turn: 16
      shapes:
        - {stroke: "#D99A55", width: 3.2, path: M-7-30L-6-6 0 12 6-6 7-30M0 12V30M-6-8H6}
        - {fill: steel, rect: [-11, -35, 22, 6, 3]}
        - {fill: steel, rect: [-2.8, 28, 5.6, 7, 2]}
    - at: [38, 48]
      turn: -8
      outline: {line: 2}
      shapes:
        - {stroke: steel, width: 3.6, path: M-10-20V-25Q-10-28-7-28H7Q10-28 10-25V-20}
        - {fill: white, rect: [-28, -20, 56, 42, 6]}
        - {fill: pants_shade, path: M-28 14H28V16Q28 22 22 22H-22Q-28 22-28 16Z}
        - {fill: alarm, circle: [0, -2, 14.5]}
        - {fill: white, path: M-3.2-11.5H3.2V-5.2H9.5V1.2H3.2V7.5H-3.2V1.2H-9.5V-5.2H-3.2Z}

more_tokens:
  size: *size
  outline: *sticker
  shapes:
    - {use: chip, at: [64, 67]}
    - {use: chip, at: [66, 59]}
    - {use: chip, at: [63, 51]}
    - {use: chip, at: [65, 43]}
    - {use: chip, at: [67, 35]}
    - {use: chip, at: [64, 27]}
    - {use: token, at: [34, 53], turn: -12, scale: 1.1}
    - {use: spark, at: [20, 17], scale: 1.1}
    - {use: spark, at: [38, 12], scale: 0.65}

fewer_tokens:  # one flies away
  size: *size
  outline: *sticker
  shapes:
    - at: [50, 40]
      turn: -12
      shapes:
        - {use: wing, at: [15, 0]}
        - {use: wing, at: [-15, 0], flip: true}
        - {use: token}
    - {stroke: white, width: 1.8, path: M47 69L48 75M57 68L59 77M66 64L68 70}

no_stacks:
  size: *size
  outline: *sticker
  shapes:
    - {use: card, at: [33, 44], turn: -18}
    - {use: card, at: [48, 38], turn: 2}
    - at: [70, 54]
      outline: {line: 2}
      shapes:
        - {fill: white, circle: [0, 0, 18]}
        - {use: die, scale: 0.52}
        - {stroke: alarm, width: 5, circle: [0, 0, 18]}
        - {stroke: alarm, width: 5, path: M-12-12L12 12}

by_hand:  # the referee's call
  size: *size
  outline: *sticker
  shapes:
    - at: [42, 52]
      turn: -16
      outline: {line: 2}
      shapes:
        - {stroke: gold, width: 3, circle: [-24, -8, 6]}
        - {fill: white, path: M0-20H44V-8L19-4C22 10 12 20 0 20C-11 20-20 11-20 0C-20-11-11-20 0-20Z}
        - {fill: pants_shade, path: M44-12V-8L19-4C22 10 12 20 0 20C-9 20-16 15-19 7C-6 20 16 10 14-7Z}
        - {fill: line, path: M9-20H19V-14H9Z}
        - {stroke: line, width: 1.4, circle: [-1, 0, 10]}
        - {fill: gold, circle: [-1, 0, 7]}
    - {stroke: gold, width: 2.6, path: M40 20L33 11M49 17V7M58 16L63 8}

newspaper:  # the back of Team News
  size: &back [100, 92]
  outline: *sticker
  shapes:
    - {fill: pants_shade, rect: [-31, -35, 62, 72, 2], at: [53, 47], turn: 7}
    - at: [48, 46]
      turn: -7
      outline: {line: 2}
      shapes:
        - {fill: white, rect: [-31, -36, 62, 72, 2]}
        - {fill: line, rect: [-25, -30, 50, 10, 1]}
        - {stroke: gold, width: 3, dots: 7, path: M-14-25H15}
        - {fill: glare, rect: [-25, -15, 29, 27, 1]}
        - {use: athletes/ball, at: [-10.5, -1.5], turn: -35}
        - {stroke: steel, width: 2, path: M10-14H24M10-8H24M10-2H24M10 4H24M10 10H20M-24 18H24M-24 24H24M-24 30H8}

megaphone:  # the back of Player News
  size: *back
  outline: *sticker
  shapes:
    - at: [42, 50]
      turn: -18
      outline: {line: 2}
      shapes:
        - {fill: steel, path: M-20 6H-10L-6 28H-15Z}
        - {fill: gold, rect: [-33, -10, 20, 20, 6]}
        - {fill: white, path: M-16-10C0-11 14-18 26-27V27C14 18 0 11-16 10Z}
        - {fill: pants_shade, path: M-16 4C0 4 14 8 26 14V27C14 18 0 11-16 10Z}
        - {fill: gold, rect: [23, -29, 8, 58, 4]}
        - {stroke: line, width: 1.2, path: M-16-10V10M23-25V25}
    - {stroke: gold, width: 3, path: M78 21L85 13M82 36L92 33M85 51L93 53}

die:
  outline: {line: 2}
  shapes:
    - {fill: white, path: M-2-22.5Q0-23.5 2-22.5L18-14.5Q20-13.5 20-11V10Q20 12.5 18 13.5L2 22.5Q0 23.5-2 22.5L-18 13.5Q-20 12.5-20 10V-11Q-20-13.5-18-14.5Z}
    - {fill: "#E6EBF2", path: M-20-12L0-2V23L-18 13.5Q-20 12.5-20 10Z}
    - {fill: pants_shade, path: M20-12L0-2V23L18 13.5Q20 12.5 20 10Z}
    - {fill: line, path: M-4.5-12.5C-4.5-16 4.5-16 4.5-12.5C4.5-9-4.5-9-4.5-12.5Z}
    - {use: pip, at: [-14.5, -3]}
    - {use: pip, at: [-5.5, 1.5]}
    - {use: pip, at: [-14.5, 9]}
    - {use: pip, at: [-5.5, 13.5]}
    - {use: pip, at: [14.8, -3.5], flip: true}
    - {use: pip, at: [10, 5.3], flip: true}
    - {use: pip, at: [5.2, 14], flip: true}

pip: {fill: line, path: M-2.3-1.2C-2.3-4.8 2.3-2.4 2.3 1.2C2.3 4.8-2.3 2.4-2.3-1.2Z}

arrow:
  outline: {line: 2}
  shapes:
    - {fill: gold, path: M0-33L21-8H10V28H-10V-8H-21Z}
    - {fill: gold_shade, path: M0-33L21-8H10V28H3V-12H11Z}

spark: {fill: gold, path: M0-8Q1-1 8 0Q1 1 0 8Q-1 1-8 0Q-1-1 0-8Z}

star: {fill: gold, path: M0-10L2.7-3.7 9.5-3.1 4.4 1.4 5.9 8.1 0 4.6-5.9 8.1-4.4 1.4-9.5-3.1-2.7-3.7Z}

token:
  outline: {line: 2}
  shapes:
    - {fill: gold, circle: [0, 0, 20]}
    - {fill: gold_shade, circle: [0, 0, 15]}
    - {use: star, scale: 1.2, colors: {gold: white}}

chip:
  outline: {line: 2}
  shapes:
    - {fill: gold_shade, path: M-20-3V3C-20 12 20 12 20 3V-3Z}
    - {fill: gold, path: M-20-3C-20-12 20-12 20-3C20 6-20 6-20-3Z}
    - {stroke: gold_shade, width: 1.2, path: M-13-3C-13-8 13-8 13-3C13 2-13 2-13-3Z}

wing:
  outline: {line: 2}
  shapes:
    - {fill: white, path: M0-6C6-18 18-17 29-23C30-16 27-12 23-10L27-9C25-3 21-1 17-1L20 2C15 7 6 8 0 6Z}
    - {stroke: steel, width: 1, path: M23-10L13-7M17-1L9-1}

card:
  outline: {line: 2}
  shapes:
    - {fill: white, rect: [-19, -27, 38, 54, 4]}
    - {fill: glare, rect: [-15, -23, 30, 30, 2]}
    - {use: star, at: [0, -7], outline: {line: 1.6}}
    - {stroke: steel, width: 2, path: M-13 14H13M-13 20H4}
