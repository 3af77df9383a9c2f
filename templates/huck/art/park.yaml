# Backdrops, and the monster on the backs. docs/layouts.md explains the format.

park:
  size: [166, 114]
  shapes:
    - {fill: sky, rect: [0, 0, 166, 114, 0]}
    - {use: scenery/rays, at: [83, 66], colors: {ray: glow}}
    - {fill: glow, circle: [83, 66, 50]}
    - {fill: glare, circle: [83, 66, 40]}
    - {stroke: stands, width: 22, dots: 15, path: M-4 76Q83 116 174 74}
    - {stroke: wall, width: 14, dots: 10, path: M-4 92Q83 108 174 92}
    - {fill: turf, rect: [0, 97, 166, 17, 0]}
    - {fill: turf_light, path: M20 97H45L15 114H-30ZM70 97H95L105 114H60ZM120 97H145L195 114H150Z}
    - {stroke: chalk, width: 0.7, path: M0 97H166}
    - {fill: cone, path: M9 104L12 96H13.5L16.5 104ZM149.5 104L152.5 96H154L157 104Z}

burst:
  size: [166, 44]
  shapes:
    - {fill: sky, rect: [0, 0, 166, 44, 0]}
    - {use: scenery/rays, at: [140, 22], colors: {ray: glow}}
    - {fill: glare, circle: [140, 22, 21]}

disc: {size: [44, 36], use: players/disc, at: [22, 17], turn: -18, scale: 1.15, colors: {jersey: team}}

dice:
  size: [44, 36]
  shapes:
    - {use: diagrams/five, at: [14, 14], turn: -14, colors: {cube_edge: line}}
    - {use: diagrams/three, at: [30, 22], turn: 12, colors: {cube_edge: line}}

strategy_die:
  size: [44, 36]
  at: [22, 18]
  turn: 10
  shapes:
    - {fill: die_face, stroke: die_mark, width: 1.4, rect: [-13, -13, 26, 26, 5]}
    - {fill: die_mark, path: M2.5-9L-6 1.6H-1L-2.5 9 6-1.8H1Z}

monster:  # takes a bite at a disc
  size: [140, 130]
  outline: {halo: 6.5, line: 3.4}
  shapes:
    - {fill: white, path: M42 42C30 36 27 24 31 12C36 22 44 26 54 29ZM98 42C110 36 113 24 109 12C104 22 96 26 86 29Z}
    - outline: {line: 2}
      shapes:
        - {fill: fur, path: M70 22L75 14 79 23C101 26 112 44 112 64L119 70 113 75 118 85 110 87C105 108 90 117 70 117C50 117 35 108 30 87L22 85 27 75 21 70 28 64C28 44 39 27 59 23L63 13Z}
        - {fill: fur_shade, path: M28 64L21 70 27 75 22 85 30 87C35 108 50 117 70 117C84 117 95 113 102 103C66 118 32 102 35 46Q28 54 28 64Z}
    - {fill: white, stroke: line, width: 2, circle: [56, 52, 12]}
    - {fill: white, stroke: line, width: 2, circle: [84, 54, 9.5]}
    - {fill: line, circle: [59, 55, 4.6]}
    - {fill: line, circle: [83, 56.5, 3.8]}
    - {stroke: line, width: 3.4, path: M43 36L66 42M77 44L96 39}
    - {fill: line, path: M42 72Q70 80 98 71C98 92 86 104 70 104C54 104 42 92 42 72Z}
    - {use: players/disc, at: [74, 90], turn: -10, scale: 1.9, colors: {jersey: orange}}
    - {fill: white, stroke: line, width: 1.4, path: M47 73.5L52 87 58 75.5ZM82 75L88 85 93 72.6ZM64 76L69.5 84 75 76Z}
