# News pictures of getting about. docs/layouts.md explains the format.

bus:
  size: &size [100, 84]
  outline: &sticker {halo: 6.5, line: 3.2}
  shapes:
    - {fill: paint_silver, stroke: line, width: 1.4, path: M9 69Q3 65 8 61Q8 55 14 58Q20 62 16 68Z}
    - at: [54, 44]
      turn: -6
      shapes:
        - {fill: paint_yellow, stroke: line, width: 1.4, path: M-38-17Q-38-24-31-24H22Q27-24 28-18L30-2 36 0Q39 1 39 6V19H-38Z}
        - {fill: paint_ice, stroke: line, width: 1.4, path: M-33-17h11v13h-11ZM-18-17h11v13h-11ZM-3-17h11v13H-3ZM13-17H23L25-4H13Z}
        - {stroke: line, width: 1.6, path: M-38 3H28M-38 8H28}
        - {fill: paint_ochre, path: M-37 13H38v5H-37Z}
        - {fill: white, stroke: line, width: 1.4, rect: [34, 4, 5, 6, 2]}
        - {fill: paint_silver, stroke: line, width: 1.4, rect: [30, 16, 11, 5, 2]}
        - {fill: paint_red, stroke: line, width: 1.4, rect: [16, -28, 7, 4, 2]}
        - {use: news_parts/wheel, at: [-21, 20], scale: 1.1}
        - {use: news_parts/wheel, at: [20, 20], scale: 1.1}

signpost:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_tan, stroke: line, width: 1.4, rect: [46, 6, 8, 68, 2]}
    - {fill: white, stroke: line, width: 1.4, path: M20 13H74L86 22 74 31H20Z}
    - {stroke: paint_slate, width: 2.6, path: M28 22H44M50 22H70}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M76 37H24L12 46 24 55H76Z}
    - {stroke: paint_slate, width: 2.6, path: M28 46H44M50 46H68}
    - {use: news_parts/grass, at: [50, 71], scale: .72}
    - {use: news_parts/question, at: [87, 56], turn: 14, scale: .95}

yacht:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [18, 19, 9]}
    - {stroke: paint_steel, width: 1.8, path: M50 24L47 9M44 15H54}
    - {fill: white, stroke: line, width: 1.4, path: M36 36L42 23H60L68 36Z}
    - {fill: white, stroke: line, width: 1.4, path: M22 48L28 34H70L82 48Z}
    - {fill: paint_blue, path: M45 27H58L61 32H43ZM32 38H44V44H30ZM47 38H58V44H47ZM61 38H68L73 44H61Z}
    - {fill: white, stroke: line, width: 1.4, path: M10 50L93 44Q86 62 74 70H18Z}
    - {fill: paint_red, path: M12 57L88 52 86 56 13 61Z}
    - {use: news_parts/waves, at: [50, 68]}
    - {stroke: paint_red, width: 2.6, path: M73 13L83 23M83 13L73 23}

map:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_cream, stroke: line, width: 1.4, path: M9 24L36 17 63 25 90 18V70L63 77 36 69 9 76Z}
    - {fill: paint_green, path: M10 25L35 18V36Q22 46 10 42ZM64 58Q76 50 89 54V69L64 76Z}
    - {fill: paint_ice, path: M10 60Q24 54 36 60L50 72 36 68 10 75Z}
    - {stroke: paint_tan, width: 1.2, path: M36 18V68M63 26V76}
    - {stroke: paint_wine, width: 2.4, dots: 4.5, path: M19 52C40 28 58 46 48 56C36 64 34 36 56 50Q66 54 72 45}
    - {fill: paint_red, stroke: line, width: 1.4, path: M72 44C52 22 62 7 72 7S92 22 72 44Z}
    - {fill: white, stroke: line, width: 1.4, circle: [72, 19, 4.5]}
    - {fill: paint_blue, stroke: line, width: 1.4, circle: [19, 52, 3.6]}

postcard:
  size: *size
  outline: *sticker
  shapes:
    - at: [50, 43]
      turn: -8
      shapes:
        - {fill: white, stroke: line, width: 1.4, rect: [-40, -28, 80, 56, 2]}
        - {fill: paint_ice, stroke: line, width: 1.4, rect: [-35, -23, 70, 46, 0]}
        - {fill: paint_yellow, circle: [2, -6, 9]}
        - {fill: paint_blue, path: M-34.5 4H34.5V22.5H-34.5Z}
        - {fill: paint_cream, stroke: line, width: 1.4, path: M-35 23V10Q-12 2 8 23Z}
        - {stroke: paint_brown, width: 2.5, outline: {line: 2.8}, path: M-20 14Q-16 2-18-10}
        - {fill: paint_green, stroke: line, width: 1.4, path: M-18-11Q-28-12-32-2Q-34-16-22-15Q-26-20-30-19Q-20-24-17-15Q-10-24-3-16Q-10-17-13-14Q-4-12-6-2Q-10-11-18-11Z}
        - {stroke: white, width: 1.4, path: M6 10h9M20 15h9}
        - {fill: white, stroke: line, width: 1.4, rect: [18, -27, 19, 21, 1]}
        - {fill: paint_red, rect: [21, -24, 13, 15, 0]}
        - {use: news_parts/ball, at: [27.5, -16.5], turn: -50, scale: .45}

bicycle:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_slate, width: 4, circle: [24, 58, 16]}
    - {fill: white, circle: [24, 58, 14]}
    - {fill: white, path: M76 42C94 42 97 60 86 63Q82 78 68 72Q54 62 66 55Q64 42 76 42Z}
    - {stroke: paint_slate, width: 4, path: M76 42C94 42 97 60 86 63Q82 78 68 72Q54 62 66 55Q64 42 76 42Z}
    - {stroke: paint_steel, width: .8, path: M10 58H38M24 44V72M14 48L34 68M34 48L14 68M76 43L72 72M66 55L87 62M88 47L64 66}
    - {stroke: paint_red, width: 2.6, outline: {line: 2.8}, path: M24 58L39 33H67L47 59ZM47 59L36 26M76 58L65 23}
    - {stroke: paint_silver, width: 2, outline: {line: 2.8}, path: M65 23L60 18H53}
    - {fill: paint_brown, stroke: line, width: 1.4, path: M27 22Q36 20 44 24Q38 28 29 27Z}
    - {fill: paint_silver, stroke: line, width: 1.4, circle: [47, 59, 4.5]}
    - {use: news_parts/star, at: [84, 25], turn: 15, scale: .7}
    - {use: news_parts/spark, at: [76, 11], scale: .7}

parking_meter:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_steel, stroke: line, width: 1.4, rect: [45, 58, 10, 21, 1]}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [38, 75, 24, 4, 2]}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M28 28C28-1 72-1 72 28Q72 48 60 61H40Q28 48 28 28Z}
    - {fill: paint_steel, path: M64 34H71Q69 49 59.5 60H54Q62 50 64 34Z}
    - {fill: white, stroke: line, width: 1.4, path: M34 30C33 6 67 6 66 30Z}
    - {fill: paint_red, path: M50 29L61 17Q66 23 65.3 29Z}
    - {stroke: line, width: 1.2, path: M39 23l2 1M44 16l1 2M51 14v3}
    - {stroke: line, width: 2.2, path: M50 29L58 17}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [39, 37, 4, 13, 2]}
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [54, 44, 5.5]}
    - {stroke: line, width: 1.6, path: M51 47L57 41}
    - {use: news_parts/coin, at: [16, 50], turn: -15, scale: 1.1}
    - {stroke: paint_yellow, width: 2.4, path: M79 17L86 12M81 27H90M79 37L86 42}

blimp:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_red, stroke: line, width: 1.4, path: M26 28L10 12H22L36 22ZM26 38L10 54H22L36 44Z}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M46 48H68L65 60H49Z}
    - {stroke: line, width: 2.4, dots: 5, path: M52 55H63}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M12 33C30 6 92 6 93 32S30 58 12 33Z}
    - {stroke: white, width: 2.2, path: M42 20Q56 16 70 19}
    - {fill: paint_blue, path: M13 33Q50 29 92 29V36Q50 41 15 36Z}
    - at: [66, 36]
      turn: 30
      shapes:
        - {fill: paint_tan, stroke: line, width: 1.4, rect: [-10, -3.5, 20, 7, 2]}
        - {fill: paint_tan, stroke: line, width: 1.4, rect: [-3.5, -10, 7, 20, 2]}
    - {use: news_parts/shirt, at: [26, 67], turn: -24, scale: .38, colors: {paint_blue: paint_orange}}
    - {stroke: white, width: 2, path: M80 55L85 61M87 50L93 53}

stroller:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_silver, width: 2, outline: {line: 2.8}, path: M74 36L80 20H90M36 68L60 52M64 68L40 52}
    - {fill: paint_skin, stroke: line, width: 1.4, circle: [50, 29, 8]}
    - {fill: paint_skin, stroke: line, width: 1.4, circle: [65, 30, 7.5]}
    - {fill: paint_wine, path: M47.4 32c0-1.7 1.2-3 2.6-3s2.6 1.3 2.6 3-1.2 3-2.6 3-2.6-1.3-2.6-3ZM62.6 33c0-1.5 1.1-2.8 2.4-2.8s2.4 1.3 2.4 2.8-1.1 2.8-2.4 2.8-2.4-1.3-2.4-2.8Z}
    - {stroke: line, width: 1.2, path: M45 27l3-1M52 26l3 1M61 28l2.5-1M67 27l2.5 1}
    - {fill: paint_blue, stroke: line, width: 1.4, path: M14 36H78Q78 60 46 60Q14 60 14 36Z}
    - {fill: paint_ice, stroke: line, width: 1.4, path: M14 37Q12 9 42 9V37Z}
    - {stroke: line, width: 1.2, path: M42 37L19 19M42 37L29 11}
    - {fill: white, stroke: line, width: 1.4, rect: [12, 34, 68, 5, 2.5]}
    - {use: news_parts/heart, at: [46, 50], scale: .65, colors: {paint_red: white}}
    - {use: news_parts/wheel, at: [32, 70]}
    - {use: news_parts/wheel, at: [63, 70]}
    - {stroke: paint_yellow, width: 2, path: M54 14L55 8M64 15L68 9}

shopping_cart:
  size: *size
  outline: *sticker
  shapes:
    - at: [54, 27]
      turn: 8
      shapes:
        - {fill: paint_slate, stroke: line, width: 1.4, rect: [-23, -18, 46, 34, 3]}
        - {fill: paint_ice, stroke: line, width: 1.4, rect: [-19, -14, 38, 26, 1]}
        - {stroke: white, width: 2, path: M-13-3L-6-10M-12 3L1-10}
    - {stroke: paint_silver, width: 2.4, outline: {line: 2.8}, path: M12 24H21L34 64H80}
    - {stroke: paint_red, width: 3.4, outline: {line: 2.8}, path: M8 24H15}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M25 36H90L82 57H32Z}
    - {stroke: paint_slate, width: 1.2, path: M28 46H86M38 37L42 56M51 37L52 56M64 37L63 56M77 37L73 56}
    - {use: news_parts/wheel, at: [39, 73], scale: .75}
    - {use: news_parts/wheel, at: [74, 73], scale: .75}
    - {stroke: white, width: 2.4, path: M8 46H18M12 55H22}
    - {use: news_parts/star, at: [86, 14], turn: 14, scale: .9}

storm:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M50 44L36 64H47L42 80 66 56H54L62 44Z}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M26 48Q8 48 9 34Q10 23 23 23Q28 6 46 7Q59 8 64 18Q80 14 84 27Q93 30 91 39Q89 48 76 48Z}
    - {fill: paint_steel, path: M11 40Q16 43 28 43H76Q86 43 90 39Q88 47 76 47H26Q14 47 11 40Z}
    - {stroke: white, width: 2.4, path: M30 22Q34 13 44 13}
    - {use: news_parts/drop, at: [20, 60], turn: 15}
    - {use: news_parts/drop, at: [27, 74], turn: 15, scale: .8}
    - {use: news_parts/drop, at: [80, 59], turn: 15}
    - {use: news_parts/drop, at: [71, 73], turn: 15, scale: .8}

car:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [42, 18, 18, 9, 2]}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M8 62V50Q8 45 15 44L22 43 30 28Q32 25 37 25H62Q66 25 68 28L77 43 87 45Q93 47 93 53V62Z}
    - {fill: paint_ice, stroke: line, width: 1.4, path: M28 43L35 30H48V43ZM53 30H63L71 43H53Z}
    - {fill: line, path: M14 48h6v4h-6ZM20 52h6v4h-6ZM26 48h6v4h-6ZM32 52h6v4h-6ZM38 48h6v4h-6ZM44 52h6v4h-6ZM50 48h6v4h-6ZM56 52h6v4h-6ZM62 48h6v4h-6Z}
    - {fill: white, stroke: line, width: 1.4, rect: [86, 48, 7, 6, 2]}
    - {fill: paint_silver, stroke: line, width: 1.4, rect: [6, 59, 89, 6, 3]}
    - {use: news_parts/wheel, at: [27, 65], scale: 1.2}
    - {use: news_parts/wheel, at: [74, 65], scale: 1.2}
    - {stroke: white, width: 2.4, path: M8 28H20M12 35H18}

airplane:
  size: *size
  outline: *sticker
  shapes:
    - at: [50, 42]
      turn: -16
      shapes:
        - {fill: paint_wine, stroke: line, width: 1.4, path: M-4-6L-12-28H-3L16-6Z}
        - {fill: paint_red, stroke: line, width: 1.4, path: M-39-2L-43-24H-35L-22-7Z}
        - {fill: white, stroke: line, width: 1.4, path: M-41-6H24Q42-4 44 4Q42 11 24 11H-22Q-36 8-41-6Z}
        - {fill: paint_ice, stroke: line, width: 1.4, path: M27-4Q35-3 39 1H27Z}
        - {stroke: paint_blue, width: 3.2, dots: 7, path: M-20 0H20}
        - {fill: paint_red, stroke: line, width: 1.4, path: M-4 5L-18 32H-7L16 5Z}
    - {fill: white, stroke: line, width: 1.4, path: M62 76Q56 68 66 67Q70 58 79 64Q90 61 90 70Q95 76 88 76Z}
