# What stands behind a player, in the team's colour. docs/layouts.md explains the format.

stadium: {size: [170, 160], use: scenery/stadium}

floodlights:
  size: [170, 160]
  shapes:
    - {fill: wall, rect: [0, 0, 170, 160, 0]}
    - {fill: stands, path: M4 50L26 42 170 96V160H56ZM166 50L144 42 0 96V160H114Z}
    - {fill: sky, path: M9 50L21 45 150 140H70ZM161 50L149 45 20 140H100Z}
    - {fill: glow, path: M85 92L150 140H20Z}
    - {stroke: lamp, width: 0.9, dots: 23, path: M62 8L112 20 70 30 126 36M36 40L58 26}
    - {use: scenery/floodlight, at: [15, 52], turn: -14, scale: 1.25, colors: {stands: sky}}
    - {use: scenery/floodlight, at: [155, 52], turn: 14, scale: 1.25, colors: {stands: sky}}
    - {use: terrace, at: [0, 4]}
    - {use: ground}
    - {fill: sky, path: M10 147C10 130 160 130 160 147S10 164 10 147Z}

posts:
  size: [170, 160]
  shapes:
    - {use: dusk}
    - {fill: glare, path: &clouds M-4 66C-2 57 8 55 13 59C17 48 34 49 36 60C43 58 48 61 49 66ZM118 52C119 45 127 43 131 46C135 36 151 37 153 47C161 44 170 46 174 52Z}
    - {use: terrace}
    - {use: ground}
    - {stroke: wall, width: 5.4, path: &posts M48 0V92H122V0M85 92V127}
    - {stroke: post, width: 3.2, path: *posts}

skyline:
  size: [170, 160]
  shapes:
    - {use: dusk}
    - {fill: glare, circle: [85, 82, 56]}
    - {fill: turf, path: M0 126V72H9V58H22V84H30V66L38 58 46 66V92H62V80H80V96H104V76H118V88H126V52H132V42H134V52H140V80H152V62H170V126Z}
    - {fill: wall, path: M0 126V92H16V78H32V100H44V88H58V106H112V94H128V102H138V72H156V96H170V126Z}
    - {stroke: glare, width: 1.8, dots: 5.5, path: M21 84V120M27 84V104M143 78V120M151 78V108M5 98V120M11 104V120M49 94V120M118 100V120M164 102V120}
    - {use: ground}

snow:
  size: [170, 160]
  shapes:
    - {use: dusk}
    - {fill: turf, path: M14 52L26 80H21L32 104H26L36 126H-8L2 104H-4L7 80H2ZM154 46L167 76H162L174 102H167L178 126H130L141 102H134L146 76H141Z}
    - {fill: stands, path: M36 80L46 102H42L52 126H20L30 102H26ZM130 84L139 104H135L145 126H115L125 104H121Z}
    - {fill: frost, path: M14 52L20 66 14 63 8 66ZM154 46L161 62 154 59 147 62Z}
    - {use: drifts}
    - {stroke: lamp, width: 2.6, dots: 27, path: M4 42L166 30 8 76 168 66 2 112 168 104M64 6L112 16}
    - {stroke: lamp, width: 1.4, dots: 17, path: M60 20L168 48 2 58 166 88 4 96 160 118}

rain:
  size: [170, 160]
  shapes:
    - {fill: turf, rect: [0, 0, 170, 160, 0]}
    - {fill: sky, circle: [85, 92, 62]}
    - {fill: glare, path: M150 30L136 62H146L134 92 160 55H149L162 30Z}
    - {fill: wall, path: M0 0H170V38C164 48 148 46 144 38C134 46 118 42 116 30C104 38 92 34 88 26C78 36 62 36 56 30C54 46 36 50 28 44C20 54 6 54 0 48Z}
    - {use: terrace}
    - {use: ground}
    - {stroke: chalk, width: 0.8, path: M14 58l-6 18M30 54l-5 15M46 52l-6 18M22 80l-6 18M40 84l-5 15M8 96l-5 15M62 40l-5 15M108 40l-5 15M124 48l-6 18M128 80l-6 18M166 62l-6 18M152 84l-5 15M166 98l-6 18M28 112l-6 18M140 110l-6 18M6 146c0-4 22-4 22 0s-22 4-22 0M132 138c0-3 18-3 18 0s-18 3-18 0}

speed:
  size: [170, 160]
  shapes:
    - {fill: sky, rect: [0, 0, 170, 160, 0]}
    - {fill: glow, path: M0 70L170 10V96L0 156Z}
    - {fill: glare, path: M0 96L170 36V70L0 130ZM0 62L110 20 0 58ZM170 104L60 146 170 108Z}
    - {fill: stands, path: M0 46L120 0H0ZM40 126L170 88V126Z}
    - {fill: stripe_light, path: M0 86L90 52 0 82ZM170 68L70 106 170 73ZM170 24L104 49 170 27ZM0 122L60 99 0 119Z}
    - {stroke: sky, width: 3.4, dots: 7, path: M66 124L176 92}
    - {stroke: sky, width: 2.4, dots: 7, path: M91 124L176 99}
    - {stroke: sky, width: 1.4, dots: 7, path: M116 124L176 106}
    - {use: ground}

field:
  size: [170, 160]
  shapes:
    - {fill: sky, rect: [0, 0, 170, 160, 0]}
    - {fill: turf_light, path: M10 0H46L-14 160H-70ZM82 0H118L98 160H42ZM154 0H190L210 160H154Z}
    - {stroke: chalk, width: 1.4, path: M10 0L-70 160M46 0L-14 160M82 0L42 160M118 0L98 160M154 0V160}
    - {stroke: chalk, width: 0.9, path: M3 112l-2 6M13 112l-2 6M23 112l-2 6M33 112l-2 6M43 112l-2 6M114 112l-.6 6M124 112l-.5 6M134 112l-.3 6M144 112v6M164 112v6}
    - {stroke: chalk, width: 1.8, path: M10 50l10 10m0-10l-10 10M146 88l10 10m0-10l-10 10M10 92c0-8 12-8 12 0s-12 8-12 0M17 84Q20 70 34 66m-6-2l6 2-4 5M150 80Q162 62 150 42m0 7v-7l6 3}

bunting:
  size: [170, 160]
  shapes:
    - {fill: sky, rect: [0, 0, 170, 160, 0]}
    - {fill: glow, circle: [85, 96, 76]}
    - {fill: glare, circle: [85, 96, 52]}
    - {use: terrace}
    - {use: ground}
    - {stroke: wall, width: 0.8, path: M0 52Q45 46 85 14L101 0M170 52Q125 46 85 14L69 0}
    - {fill: stripe_light, path: &flags M2 52L14 50 10 64ZM30 45L41 41 40 55ZM56 33L66 27 68 41Z}
    - {fill: stripe_light, path: *flags, at: [170, 0], flip: true}
    - {fill: lamp, path: &more M16 49L28 46 25 60ZM69 25L79 18 82 32ZM43 40L54 34 54 48ZM8 76l4-2 2 3-4 2ZM30 70l3 1-1 4-3-1ZM20 88l4 1-1 3-4-1Z}
    - {fill: lamp, path: *more, at: [170, 0], flip: true}

mountains:
  size: [170, 160]
  shapes:
    - {use: dusk}
    - {fill: glare, circle: [85, 62, 42]}
    - {fill: turf, path: M0 82L22 54 52 92 84 76 112 90 146 46 170 76V126H0Z}
    - {fill: frost, path: M22 54L33 68 26 66 22 72 17 66 11 68ZM146 46L159 62 151 60 147 68 141 60 133 63Z}
    - {fill: stands, path: M0 104Q30 90 62 106Q120 118 170 94V126H0Z}
    - {stroke: wall, width: 1.2, path: M0 116H170M0 121H170M8 113v13M26 113v13M44 113v13M126 113v13M144 113v13M162 113v13}
    - {use: ground}

palms:
  size: [170, 160]
  shapes:
    - {use: dusk}
    - {fill: glare, circle: [85, 88, 46]}
    - {fill: turf, rect: [0, 106, 170, 24, 0]}
    - {stroke: glare, width: 1, path: M58 110H112M68 115H102M4 113H26M140 112H166M30 120H48M118 119H138}
    - {use: palm, at: [12, 128]}
    - {use: palm, at: [160, 128], flip: true, scale: 0.86}
    - {use: sand}

desert:
  size: [170, 160]
  shapes:
    - {use: dusk}
    - {fill: glare, circle: [85, 74, 44]}
    - {fill: turf, path: M0 126V96L6 94 9 78H34L37 96 52 108H104L116 100 119 84H131L133 98 140 100 143 70H166L170 92V126Z}
    - {use: cactus, at: [17, 128]}
    - {use: cactus, at: [152, 128], flip: true, scale: 0.7}
    - {use: sand}

palm:
  shapes:
    - {fill: wall, path: M-3 0C-3-24 0-46 7-66L10-65C5-46 3-24 4 0Z}
    - {fill: wall, at: [8, -66], path: M0 0Q-14-12-26 2Q-12-4 0 0Q-16 0-19 18Q-11 5 0 1Q-2-16-16-18Q-6-10 0 0Q6-18 20-16Q8-11 1 0Q18-10 29 5Q14-2 1 1Q16 3 18 20Q10 7 0 1Z}

cactus:
  shapes:
    - {stroke: wall, width: 7, path: M0 0V-52}
    - {stroke: wall, width: 5, path: M0-20H-6Q-10-20-10-25V-38M0-28H6Q10-28 10-33V-44}

drifts:
  shapes:
    - {fill: frost, path: M0 124Q40 116 85 124Q130 130 170 122V160H0Z}
    - {fill: chalk, path: M0 140Q30 133 60 139Q30 137 0 144ZM170 136Q135 130 104 137Q140 135 170 141Z}

sand:
  shapes:
    - {fill: dune, path: M0 125Q45 121 85 125Q130 128 170 124V160H0Z}
    - {stroke: chalk, width: 1, path: M6 136Q20 133 36 136M112 134Q130 131 150 134M20 154Q36 151 54 154}

dusk:
  shapes:
    - {fill: sky, rect: [0, 0, 170, 160, 0]}
    - {fill: glow, path: M0 64H170V130H0ZM0 54H170v6H0ZM0 45H170v4H0ZM0 37H170v2H0Z}

terrace:
  shapes:
    - {fill: stands, rect: [0, 100, 170, 30, 0]}
    - {stroke: crowd, width: 2, dots: 4.4, path: M1 105H172M3.2 110H172M1 115H172}
    - {fill: wall, rect: [0, 119, 170, 10, 0]}

ground:
  shapes:
    - {fill: turf, rect: [0, 126, 170, 34, 0]}
    - {fill: turf_light, path: M0 130H170v5H0ZM0 142H170v10H0Z}
    - {stroke: chalk, width: 0.7, path: M0 126H170M0 135H170M0 152H170}

# Over the backdrop, for four stars and for five

star:
  size: [170, 160]
  shapes:
    - {fill: silver_shade, path: &star M0-84L23-31 80-26 37 12 49 68 0 39-49 68-37 12-80-26-23-31Z, at: [85, 88], scale: 1.06}
    - {fill: silver, path: M0 0V-84L23-31ZM0 0L80-26 37 12ZM0 0L49 68 0 39ZM0 0L-49 68-37 12ZM0 0L-80-26-23-31Z, at: [85, 88], scale: 1.06}
    - {stroke: silver_edge, width: 1.5, path: *star, at: [85, 88], scale: 1.06}
    - {use: sparkles}
rising_star: {use: star, at: [8.5, -2], scale: 0.9}  # higher, to stand behind the ground

gold:
  size: [170, 160]
  shapes:
    - {fill: foil_shade, rect: [0, 0, 170, 160, 0]}
    - {use: scenery/rays, at: [85, 84], colors: {ray: foil}}

burst:
  size: [170, 160]
  shapes:
    - {fill: foil_light, stroke: foil_edge, width: 1.5, path: &burst M0-76L12-59 29-70 33-50 54-54 50-33 70-29 59-12 76 0 59 12 70 29 50 33 54 54 33 50 29 70 12 59 0 76-12 59-29 70-33 50-54 54-50 33-70 29-59 12-76 0-59-12-70-29-50-33-54-54-33-50-29-70-12-59Z, at: [85, 84]}
    - {fill: sky, circle: [85, 84, 53]}
    - {fill: glow, circle: [85, 84, 44]}
    - {use: sparkles}

sparkles:
  shapes:
    - {fill: sparkle, path: &sparkle M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9Z, at: [16, 100]}
    - {fill: sparkle, path: *sparkle, at: [154, 44], scale: 1.1}
    - {fill: sparkle, path: *sparkle, at: [14, 46], scale: 0.7}
    - {fill: sparkle, path: *sparkle, at: [157, 106], scale: 0.7}
