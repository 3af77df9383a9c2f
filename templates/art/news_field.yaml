# News pictures of the game itself. docs/layouts.md explains the format.

whistle:
  size: &size [100, 84]
  outline: &sticker {halo: 6.5, line: 3.2}
  shapes:
    - {stroke: paint_red, width: 2.6, path: M20 42C-2 28 18 4 30 14Q38 24 26 36}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M40 30H88V43L62 47C64 82 16 82 17 53Q18 32 40 30Z}
    - {fill: paint_steel, path: M19 60Q40 74 61 52C60 80 22 78 19 60Z}
    - {fill: line, path: M52 30H63V37H52Z}
    - {stroke: white, width: 2.4, path: M25 48Q28 38 40 36}
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [40, 53, 8.5]}
    - {stroke: white, width: 2.6, path: M58 21L57 11M68 21L73 12M78 23L87 17}

mower:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_violet, stroke: line, width: 1.4, path: M8 78Q4 68 10 68Q10 59 17 64Q22 56 27 64H72Q78 56 82 64Q90 59 90 68Q96 68 92 78Z}
    - {stroke: paint_silver, width: 2.4, outline: {line: 2.8}, path: M34 46L18 12H8}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [42, 29, 26, 16, 4]}
    - {fill: paint_silver, stroke: line, width: 1.4, rect: [47, 24, 16, 6, 2]}
    - {stroke: paint_steel, width: 1.4, path: M47 35H63M47 39H63}
    - {fill: paint_red, stroke: line, width: 1.4, path: M24 62Q24 43 42 43H70Q86 45 88 62Z}
    - {stroke: white, width: 2, path: M46 50H68}
    - {stroke: paint_pink, width: 1.4, path: M11 74q4-2 2-5M19 75q4-2 2-5M44 74q4-2 2-5M53 75q4-2 2-5M62 74q4-2 2-5M86 75q4-2 2-5}
    - {use: news_parts/wheel, at: [32, 61], scale: 1.1}
    - {use: news_parts/wheel, at: [77, 62]}
    - {stroke: paint_violet, width: 2.6, path: M81 34q6-1 5-7M89 42q5 0 5-5M74 24q4-3 1-7}

leather_helmet:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_brown, stroke: line, width: 1.4, path: M17 46C12-2 84-2 80 42L60 44Q58 72 44 74Q32 74 30 58Q20 58 17 46Z}
    - {fill: paint_tan, stroke: line, width: 1.4, path: M18 38Q48 28 80 34V43Q48 38 18 47Z}
    - {fill: paint_tan, stroke: line, width: 1.4, path: M44 10H53Q62 20 60 32L50 32Q52 20 44 10Z}
    - {stroke: paint_tan, width: 2, path: M26 32Q27 20 37 14M70 28Q69 21 64 16}
    - {stroke: paint_brown, width: 1, dots: 2.6, path: M21 42Q48 33 78 38.5}
    - {fill: paint_tan, stroke: line, width: 1.4, circle: [44, 56, 7.5]}
    - {fill: line, circle: [44, 56, 3]}
    - {stroke: paint_tan, width: 2, outline: {line: 2.8}, path: M50 73Q62 82 70 68}
    - {use: news_parts/ball, at: [81, 62], turn: -50, scale: .85}

slope:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_brown, stroke: line, width: 1.4, path: M8 34L92 66V78H8Z}
    - {fill: paint_green, stroke: line, width: 1.4, path: M8 24L92 58V68L8 38Z}
    - {stroke: white, width: 1.6, path: M22 31v10M40 38v10M58 45.5v9M76 53v8}
    - {stroke: paint_tan, width: 2, path: M18 56h5M34 68h6M54 66h4M16 70h3}
    - {use: news_parts/ball, at: [58, 30], turn: 50, scale: 1.2}
    - {stroke: white, width: 2.4, path: M24 14L38 20M32 9L43 13}
    - {stroke: paint_yellow, width: 2.6, path: M85 54V42M78 24V39L92 44V29}

banner:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_tan, stroke: line, width: 1.4, rect: [9, 10, 5, 68, 2]}
    - {fill: paint_tan, stroke: line, width: 1.4, rect: [86, 10, 5, 68, 2]}
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [11.5, 9, 3.6]}
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [88.5, 9, 3.6]}
    - {fill: white, stroke: line, width: 1.4, path: M14 15Q50 21 86 15V56Q50 50 14 56Z}
    - {fill: paint_blue, stroke: line, width: 1.4, path: M14 15Q50 21 86 15V21Q50 27 14 21ZM14 50Q50 44 86 50V56Q50 50 14 56Z}
    - {use: news_parts/star, at: [27, 36], turn: -10, scale: .75, colors: {paint_yellow: paint_red}}
    - {use: news_parts/star, at: [73, 36], turn: 10, scale: .75, colors: {paint_yellow: paint_red}}
    - {use: news_parts/ball, at: [50, 35.5], turn: -14, scale: .9}
    - {use: news_parts/helmet, at: [47, 65], turn: -30, scale: .6, colors: {paint_blue: paint_red}}
    - {use: news_parts/star, at: [72, 68], turn: 10, scale: .6}
    - {use: news_parts/star, at: [25, 68], turn: -10, scale: .5}

referee:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_skin, width: 5.5, outline: {line: 2.8}, path: M29 52L18 38V18M71 52L82 38V18}
    - {fill: paint_skin, stroke: line, width: 1.4, circle: [18, 13, 5.5]}
    - {fill: paint_skin, stroke: line, width: 1.4, circle: [82, 13, 5.5]}
    - {fill: white, stroke: line, width: 1.4, path: M40 45H60L72 43 79 54 68 60V79H32V60L21 54 28 43Z}
    - {fill: line, path: M36 45h5V79H36ZM47 45h6V79H47ZM59 45h5V79H59ZM27 45l4-1-1 14-4-2ZM73 45l-4-1 1 14 4-2Z}
    - {fill: paint_skin, stroke: line, width: 1.4, circle: [50, 33, 14]}
    - {fill: white, stroke: line, width: 1.4, path: M36 27Q36 12 50 12Q64 12 64 27Z}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [33, 25, 34, 4.5, 2]}
    - {stroke: line, width: 2.4, path: M45 34v.1M55 34v.1}
    - {fill: paint_brown, path: M42 41Q50 34 58 41Z}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [47, 41, 9, 6, 3]}

boot:
  size: *size
  outline: *sticker
  shapes:
    - at: [48, 46]
      turn: -14
      shapes:
        - {fill: paint_silver, stroke: line, width: 1.4, path: M-30 20h7l-1 7h-5ZM-18 20h7l-1 7h-5ZM10 20h7l-1 7h-5ZM25 20h7l-1 7h-5Z}
        - {fill: paint_orange, stroke: line, width: 1.4, path: M-33-16Q-22-8-12-20L-4-16Q8-2 28 2Q41 5 39 17H-33Q-38 0-33-16Z}
        - {fill: white, stroke: line, width: 1.4, path: M-35 14H40Q40 21 34 21H-31Q-35 21-35 14Z}
        - {fill: paint_slate, stroke: line, width: 1.4, path: M-34-6Q-20-2-20 14H-34Z}
        - {use: news_parts/star, at: [-4, 4], scale: .7, colors: {paint_yellow: white}}
        - {stroke: white, width: 2.2, path: M-6-9L-1-14M1-4L6-9M9 0L13-5}
        - {stroke: paint_cream, width: 1.8, path: M24 6Q31 6 34 10}
    - {use: news_parts/spark, at: [72, 17], scale: 1.4}
    - {use: news_parts/spark, at: [88, 28], scale: .8}
    - {use: news_parts/spark, at: [52, 11], scale: .7}

jersey:
  size: *size
  outline: *sticker
  shapes:
    - {use: news_parts/shirt, at: [46, 44], turn: -6, scale: 1.15}
    - {use: news_parts/spark, at: [87, 14]}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M84 76V58H78L87 46 96 58H90V76Z}

camouflage:
  size: *size
  outline: *sticker
  shapes:
    - {use: news_parts/shirt, at: [50, 48], scale: 1.05, colors: {paint_blue: paint_green, white: paint_pine}}
    - {use: news_parts/grass, at: [50, 70]}
    - {use: news_parts/question, at: [87, 17], turn: 14, scale: .9}
    - {use: news_parts/eye, at: [44, 15], scale: 1.1}
    - {use: news_parts/eye, at: [55, 15], scale: 1.1}

twins:
  size: *size
  outline: *sticker
  shapes:
    - {use: news_parts/helmet, at: [27, 48], turn: -6, scale: .88, colors: {paint_blue: paint_orange}}
    - {use: news_parts/helmet, at: [73, 48], turn: 6, scale: .88, flip: true, colors: {paint_blue: paint_orange}}
    - {use: news_parts/eye, at: [39, 47], scale: .8}
    - {use: news_parts/eye, at: [61, 47], scale: .8, flip: true}
    - {stroke: paint_yellow, width: 3.4, path: M42 11H58M42 19H58}
    - {use: news_parts/spark, at: [14, 15], scale: .8}
    - {use: news_parts/spark, at: [86, 15], scale: .8}

wave:
  size: *size
  outline: *sticker
  shapes:
    - at: [50, 46]
      turn: 12
      shapes:
        - {fill: paint_yellow, stroke: line, width: 1.4, path: M-15 24Q-24 16-33-1Q-32-10-24-5L-17 3-20-25Q-16-34-10-26L-7-8-7-33Q-1-41 4-33V-8L8-29Q14-35 18-27L14-4 20-18Q27-21 28-14L21 12Q19 20 15 24Z}
        - {fill: paint_blue, stroke: line, width: 1.4, rect: [-18, 22, 36, 11, 2]}
        - {use: news_parts/star, at: [0, 8], scale: .9, colors: {paint_yellow: white}}
    - {stroke: white, width: 2.4, path: M24 13Q17 18 16 27M16 8Q8 14 7 24M84 50Q88 46 89 40M88 58Q94 52 95 46}

clipboard:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_orange, stroke: line, width: 1.4, path: M50 18L58 14Q66 28 74 14L82 18Q82 34 92 38V72H50Z}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M50 52H92V59H50Z}
    - {stroke: line, width: 1.4, path: M66 26V72}
    - at: [36, 44]
      turn: -8
      shapes:
        - {fill: paint_brown, stroke: line, width: 1.4, rect: [-24, -30, 48, 63, 4]}
        - {fill: white, stroke: line, width: 1.4, rect: [-19, -24, 38, 52, 1]}
        - {fill: paint_silver, stroke: line, width: 1.4, path: M-11-21V-29H-5Q0-39 5-29H11V-21Z}
        - {stroke: paint_pine, width: 2.4, path: M-14-11l3 3 5-7M-14 3l3 3 5-7M-14 17l3 3 5-7}
        - {stroke: paint_steel, width: 2, path: M-1-11H14M-1 3H14M-1 17H10}

first_aid:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_slate, width: 4, path: M36 26V18Q36 15 40 15H56Q60 15 60 18V26}
    - {fill: white, stroke: line, width: 1.4, rect: [12, 25, 72, 50, 7]}
    - {fill: paint_silver, path: M13 66H83Q83 74 77 74H19Q13 74 13 66Z}
    - {fill: paint_green, stroke: line, width: 1.4, path: M42 34H54V43H63V55H54V64H42V55H33V43H42Z}
    - at: [78, 66]
      turn: -35
      shapes:
        - {fill: paint_tan, stroke: line, width: 1.4, rect: [-17, -6, 34, 12, 6]}
        - {fill: paint_cream, stroke: line, width: 1.4, rect: [-6, -6, 12, 12, 0]}
        - {stroke: paint_brown, width: 1.2, path: M-11-2h.1M-11 2h.1M11-2h.1M11 2h.1}
    - {use: news_parts/star, at: [84, 14], turn: 14, scale: .75}
    - {use: news_parts/star, at: [16, 13], turn: -14, scale: .55}

blackboard:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_tan, stroke: line, width: 1.4, rect: [7, 10, 80, 56, 2]}
    - {fill: paint_pine, stroke: line, width: 1.4, rect: [12, 15, 70, 46, 0]}
    - {stroke: white, width: 1.8, path: M20 46l6 6m0-6l-6 6M34 46l6 6m0-6l-6 6M48 46l6 6m0-6l-6 6}
    - {stroke: white, width: 1.8, path: M20.4 27c0-2 1.6-3.6 3.6-3.6s3.6 1.6 3.6 3.6-1.6 3.6-3.6 3.6-3.6-1.6-3.6-3.6ZM36.4 27c0-2 1.6-3.6 3.6-3.6s3.6 1.6 3.6 3.6-1.6 3.6-3.6 3.6-3.6-1.6-3.6-3.6Z}
    - {stroke: paint_yellow, width: 1.8, path: M44 41Q64 42 66 23M60 27L66 21 71 28}
    - {fill: paint_brown, stroke: line, width: 1.4, rect: [5, 64, 70, 5, 2]}
    - {fill: white, stroke: line, width: 1.4, rect: [18, 60, 10, 4, 1]}
    - {fill: paint_red, stroke: line, width: 1.4, path: M78 57C96 48 98 80 78 78C58 80 60 48 78 57Z}
    - {fill: paint_green, stroke: line, width: 1.4, path: M78 55Q79 45 89 46Q87 55 78 55Z}
    - {stroke: white, width: 1.8, path: M69 65Q69 61 72 60}

goalposts:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_yellow, width: 3.6, outline: {line: 2.8}, path: M24 8V50H76V8M50 50V72}
    - {use: news_parts/grass, at: [50, 73], scale: .6}
    - {fill: paint_blue, stroke: line, width: 1.4, rect: [45, 60, 10, 18, 2]}
    - {fill: white, stroke: line, width: 1.4, path: M72 16L76 7 80 16 90 14 84 23 91 31 80 30 76 39 72 30 64 24Z}
    - {use: news_parts/ball, at: [60, 25], turn: -35, scale: .95}
    - {use: news_parts/note, at: [38, 20], turn: -10, scale: .9, colors: {paint_yellow: white}}
    - {use: news_parts/note, at: [11, 36], turn: -12, scale: .9, colors: {paint_yellow: white}}
    - {use: news_parts/note, at: [88, 54], turn: 12, colors: {paint_yellow: white}}

lanyard:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_blue, width: 3.6, path: M32 6L50 24 68 6}
    - at: [48, 50]
      turn: -6
      shapes:
        - {fill: white, stroke: line, width: 1.4, rect: [-28, -24, 56, 52, 4]}
        - {fill: paint_blue, stroke: line, width: 1.4, path: M-28-13V-20Q-28-24-24-24H24Q28-24 28-20V-13Z}
        - {fill: paint_silver, stroke: line, width: 1.4, rect: [-4, -29, 8, 10, 2]}
        - {fill: paint_ice, stroke: line, width: 1.4, rect: [-22, -7, 22, 28, 1]}
        - {fill: paint_skin, stroke: line, width: 1.4, circle: [-11, 3, 6]}
        - {fill: paint_orange, stroke: line, width: 1.4, path: M-20 21Q-20 10-11 10Q-2 10 -2 21Z}
        - {stroke: paint_steel, width: 2.2, path: M6-3H22M6 4H18}
    - {fill: paint_red, stroke: line, width: 1.4, circle: [76, 63, 15]}
    - {fill: white, rect: [66, 60, 20, 6, 1]}

name_tag:
  size: *size
  outline: *sticker
  shapes:
    - at: [50, 45]
      turn: -7
      shapes:
        - {fill: paint_red, stroke: line, width: 1.4, rect: [-40, -26, 80, 54, 7]}
        - {fill: white, stroke: line, width: 1.4, path: M-40-6H40V20H-40Z}
        - {use: news_parts/star, at: [-18, -16], scale: .55, colors: {paint_yellow: white}}
        - {use: news_parts/star, at: [0, -16], scale: .75, colors: {paint_yellow: white}}
        - {use: news_parts/star, at: [18, -16], scale: .55, colors: {paint_yellow: white}}
        - {stroke: paint_blue, width: 2.2, path: M-28 14L-24-1Q-12 2-26 8Q-14 8-18 14Q-10 14-8 6Q-8 16-1 12L2 6Q2 16 8 12L12 0Q10 18 18 11Q22 5 28 11}
    - {use: news_parts/heart, at: [85, 70], turn: 14, scale: .9, colors: {paint_red: paint_pink}}
    - {use: news_parts/spark, at: [13, 12]}

thought:
  size: *size
  outline: *sticker
  shapes:
    - {fill: white, stroke: line, width: 1.4, path: M52 42Q38 42 40 30Q35 18 47 15Q52 3 65 9Q78 2 83 14Q96 17 92 29Q94 42 80 42Q66 50 52 42Z}
    - {use: news_parts/question, at: [66, 26], scale: 1.2, colors: {paint_yellow: paint_violet}}
    - {use: news_parts/question, at: [51, 28], turn: -18, scale: .7, colors: {paint_yellow: paint_blue}}
    - {use: news_parts/question, at: [81, 28], turn: 18, scale: .7, colors: {paint_yellow: paint_red}}
    - {fill: white, stroke: line, width: 1.4, circle: [58, 53, 3.6]}
    - {use: news_parts/helmet, at: [26, 60], turn: -8, scale: .85, colors: {paint_blue: paint_orange}}
    - {use: news_parts/eye, at: [38, 58], scale: .8}
    - {use: news_parts/drop, at: [12, 32], turn: -20}

ice:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_ice, stroke: line, width: 1.4, path: M10 74Q8 68 22 68H78Q94 68 91 75Q84 80 50 79Q16 78 10 74Z}
    - {fill: paint_ice, stroke: line, width: 1.4, path: M20 22L36 10H80V56L66 72H20Z}
    - {fill: white, stroke: line, width: 1.4, path: M20 22L36 10H80L66 22Z}
    - {fill: paint_blue, stroke: line, width: 1.4, path: M66 22L80 10V56L66 72Z}
    - {use: news_parts/ball, at: [43, 49], turn: -40, scale: 1.3}
    - {stroke: white, width: 2.4, path: M25 38L35 28M25 46L28 43M54 66L61 59}
    - {fill: white, stroke: line, width: 1.4, path: M20 22H66V28L63 36 59 27 53 31 49 26 40 26 37 30 33 26H20Z}
    - {stroke: white, width: 1.8, path: M89 28V42M83 31.5L95 38.5M95 31.5L83 38.5}

yoga:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_violet, stroke: line, width: 1.4, rect: [10, 72, 80, 7, 3.5]}
    - {stroke: paint_skin, width: 4.5, outline: {line: 2.8}, path: M36 42L26 56 15 50M64 42L74 56 85 50}
    - {stroke: white, width: 8, outline: {line: 2.8}, path: M46 62L25 66 56 71M54 62L75 66 44 71}
    - {fill: paint_blue, stroke: line, width: 1.4, path: M36 36H64L68 46 61 49V63H39V49L32 46Z}
    - {stroke: white, width: 2.8, path: M47 45L51 43V56}
    - {fill: paint_orange, stroke: line, width: 1.4, path: M36 24C34 2 66 2 64 24L62 33H38Z}
    - {fill: paint_skin, stroke: line, width: 1.4, path: M41 19H59V29Q50 40 41 29Z}
    - {stroke: line, width: 1.2, path: M43 23q2.5 2 5 0M52 23q2.5 2 5 0}
    - {stroke: paint_silver, width: 1.8, path: M38 28H62M41 33H59M50 28v5}
    - {stroke: white, width: 2.4, path: M50 9v7}
    - {use: news_parts/spark, at: [18, 26]}
    - {use: news_parts/spark, at: [82, 26]}

statue:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_silver, stroke: line, width: 1.4, path: M32 58H68V72H32Z}
    - {fill: paint_steel, stroke: line, width: 1.4, rect: [25, 71, 50, 8, 1]}
    - {fill: paint_steel, stroke: line, width: 1.4, rect: [28, 54, 44, 6, 1]}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [42, 63, 16, 5, 1]}
    - {fill: paint_ochre, stroke: line, width: 1.4, path: M27 42Q30 34 42 34H58Q70 34 73 42L62 54H38Z}
    - {fill: paint_ochre, stroke: line, width: 1.4, circle: [35, 22, 4]}
    - {fill: paint_ochre, stroke: line, width: 1.4, circle: [65, 22, 4]}
    - {fill: paint_ochre, stroke: line, width: 1.4, path: M36 16Q36 5 50 5Q64 5 64 16V28Q62 41 50 41Q38 41 36 28Z}
    - {stroke: paint_yellow, width: 1.8, path: M40 14Q42 9 47 9M33 42l5-3}
    - {use: news_parts/eye, at: [44, 20], scale: 1.1}
    - {use: news_parts/eye, at: [57, 22], turn: 180, scale: .75}
    - {fill: white, stroke: line, width: 1.4, path: M42 29L59 31Q55 38 48 36Z}
    - {stroke: line, width: 1, path: M48 30v6M53 31v5}
    - {fill: paint_red, stroke: line, width: 1.4, path: M74 46Q88 50 86 66L94 78H72Q80 62 74 46Z}
    - {use: news_parts/question, at: [15, 30], turn: -14, colors: {paint_yellow: white}}

coin:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [54, 36, 29]}
    - {stroke: paint_ochre, width: 1.8, circle: [54, 36, 23.5]}
    - {use: news_parts/helmet, at: [53, 37], scale: .72, colors: {paint_blue: paint_ochre, white: paint_yellow, paint_silver: paint_ochre}}
    - {stroke: paint_cream, width: 2.4, path: M30 27Q35 13 48 10.5}
    - {stroke: white, width: 2.4, path: M17 20Q10 32 15 46M90 26Q94 38 88 50}
    - {use: news_parts/star, at: [24, 68], turn: -15, scale: .9, colors: {paint_yellow: white}}
    - {use: news_parts/star, at: [52, 75], scale: .55, colors: {paint_yellow: white}}
    - {use: news_parts/star, at: [80, 69], turn: 15, scale: .8, colors: {paint_yellow: white}}

stadium:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_steel, width: 2, path: M13 44V20M87 44V20}
    - {fill: white, stroke: line, width: 1.4, rect: [6, 11, 14, 10, 2]}
    - {fill: white, stroke: line, width: 1.4, rect: [80, 11, 14, 10, 2]}
    - {stroke: paint_ochre, width: 2.4, dots: 4, path: M9 16H18M83 16H92}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M8 48V64C14 83 86 83 92 64V48Z}
    - {stroke: paint_slate, width: 5, dots: 11, path: M17 65Q50 80 86 63}
    - {fill: paint_red, stroke: line, width: 1.4, path: M8 48c0-7.7 18.8-14 42-14s42 6.3 42 14-18.8 14-42 14-42-6.3-42-14Z}
    - {fill: paint_green, stroke: line, width: 1.4, path: M22 51c0-4.4 12.5-8 28-8s28 3.6 28 8-12.5 8-28 8-28-3.6-28-8Z}
    - {stroke: white, width: 1.2, path: M50 44V58M38 45L35 57M62 45L65 57}
    - {stroke: white, width: 1.6, dots: 4, path: M15 48Q22 38 50 38.5Q78 39 86 48}
    - {stroke: paint_steel, width: 2.4, path: M38 28V36M62 28V36}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [28, 7, 44, 22, 4]}
    - {stroke: paint_pine, width: 2.4, path: M55 13Q44 10 45 15Q46 18 50 18Q54 18 55 22Q52 26 45 23M50 10V26}
    - {stroke: paint_wine, width: 3, path: M35 18h.1M65 18h.1}

handshake:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_skin, stroke: line, width: 1.4, path: M22 30L46 26 76 50 60 68Q52 72 44 66L18 50Z}
    - {fill: paint_brown, stroke: line, width: 1.4, path: M80 28L60 24Q50 22 44 27L34 37Q36 44 44 41L52 36 74 56 84 50Z}
    - {fill: paint_skin, stroke: line, width: 1.4, path: M68 50Q78 54 72 61Q68 63 66 61Q66 68 59 66Q57 73 50 69L40 60 54 42Z}
    - {stroke: line, width: 1.2, path: M66 61L57 53M59 66L50 58}
    - {fill: paint_brown, stroke: line, width: 1.4, path: M28 54Q32 48 37 53Q42 50 44 57Q50 56 49 63Q50 70 43 69Q38 70 37 64Q31 65 31 60Q26 59 28 54Z}
    - {fill: paint_blue, stroke: line, width: 1.4, path: M6 26L22 22 26 28 18 55 6 52Z}
    - {fill: paint_red, stroke: line, width: 1.4, path: M94 26L78 22 75 28 83 55 94 52Z}
    - {stroke: paint_yellow, width: 2.6, path: M38 16L34 9M50 14V6M62 16L66 9}

gavel:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_brown, stroke: line, width: 1.4, rect: [44, 70, 46, 8, 2]}
    - {fill: paint_tan, stroke: line, width: 1.4, rect: [50, 63, 34, 8, 2]}
    - at: [60, 34]
      turn: -20
      shapes:
        - {fill: paint_tan, stroke: line, width: 1.4, rect: [-54, -4, 48, 8, 4]}
        - {fill: paint_brown, stroke: line, width: 1.4, rect: [-12, -19, 24, 38, 3]}
        - {fill: paint_tan, stroke: line, width: 1.4, rect: [-15, -25, 30, 9, 3]}
        - {fill: paint_tan, stroke: line, width: 1.4, rect: [-15, 16, 30, 9, 3]}
        - {fill: paint_yellow, stroke: line, width: 1.4, rect: [-12, -4, 24, 8, 0]}
    - {stroke: white, width: 2.4, path: M86 52L93 47M44 60L37 57M88 61H95}

trophy:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_ochre, width: 3, outline: {line: 2.8}, path: M31 16H17Q15 38 38 42M69 16H83Q85 38 62 42}
    - {fill: paint_ochre, stroke: line, width: 1.4, path: M45 48H55V58L62 66H38L45 58Z}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M28 9H72Q74 48 50 52Q26 48 28 9Z}
    - {fill: paint_ochre, path: M63 10H71Q73 46 52 51Q65 40 63 10Z}
    - {stroke: paint_cream, width: 2.4, path: M35 16Q35 28 38 35}
    - {use: news_parts/ball, at: [50, 27], turn: -40, scale: .7}
    - {fill: paint_brown, stroke: line, width: 1.4, rect: [31, 65, 38, 13, 2]}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [41, 69, 18, 5, 1]}
    - {use: news_parts/spark, at: [15, 60]}
    - {use: news_parts/spark, at: [85, 60], scale: .8}
