# The dice and the small diagram on each role card. A diagram's space is 15 across.

dice1:
  size: [78, 24]
  shapes:
    - {use: five, at: [65, 12], turn: -8}

dice2:
  size: [78, 24]
  shapes:
    - {use: five, at: [39, 12], turn: -8}
    - {use: three, at: [65, 12], turn: 6}

dice3:
  size: [78, 24]
  shapes:
    - {use: five, at: [13, 12], turn: -8}
    - {use: three, at: [39, 12], turn: 6}
    - {use: four, at: [65, 12], turn: -3}

dice4:
  size: [104, 24]
  shapes:
    - {use: five, at: [13, 12], turn: -8}
    - {use: three, at: [39, 12], turn: 6}
    - {use: four, at: [65, 12], turn: -3}
    - {use: five, at: [91, 12], turn: -8}

dice5:
  size: [130, 24]
  shapes:
    - {use: five, at: [13, 12], turn: -8}
    - {use: three, at: [39, 12], turn: 6}
    - {use: four, at: [65, 12], turn: -3}
    - {use: five, at: [91, 12], turn: -8}
    - {use: three, at: [117, 12], turn: 6}

dice6:
  size: [156, 24]
  shapes:
    - {use: five, at: [13, 12], turn: -8}
    - {use: three, at: [39, 12], turn: 6}
    - {use: four, at: [65, 12], turn: -3}
    - {use: five, at: [91, 12], turn: -8}
    - {use: three, at: [117, 12], turn: 6}
    - {use: four, at: [143, 12], turn: -3}

die: {fill: cube, stroke: cube_edge, width: 1, rect: [-10, -10, 20, 20, 4]}
three: {shapes: [{use: die}, {stroke: pip, width: 4, dots: 7.07, path: M-5-5L5.2 5.2}]}
four: {shapes: [{use: die}, {stroke: pip, width: 4, dots: 10, path: M-5-5H5.5M-5 5H5.5}]}
five: {shapes: [{use: four}, {fill: pip, circle: [0, 0, 2]}]}

handler:
  size: [165, 45]
  shapes:
    - {use: lawn}
    - {fill: reach, stroke: reach_edge, width: 1, rect: [30, 15, 120, 15, 0]}
    - {use: flight}
    - {fill: white, stroke: line, width: 0.8, circle: [22.5, 22.5, 7.9]}
    - {use: at_handler}
    - {use: at_receiver}

mark:
  size: [165, 45]
  shapes:
    - {use: lawn}
    - {fill: reach, stroke: reach_edge, width: 1, rect: [0, 0, 45, 45, 0]}
    - {use: flight}
    - {fill: white, stroke: line, width: 0.8, circle: [37.5, 8.2, 7.9]}
    - {use: at_handler}
    - {use: at_receiver}
    - {use: at_mark}

intercept:
  size: [165, 45]
  shapes:
    - {use: lawn}
    - {fill: reach, stroke: reach_edge, width: 1, rect: [15, 0, 135, 45, 0]}
    - {use: flight}
    - {fill: white, stroke: line, width: 0.8, circle: [82.5, 36.8, 7.9]}
    - {use: at_handler}
    - {use: at_receiver}
    - {use: at_intercept}

receiver:
  size: [165, 45]
  shapes:
    - {use: lawn}
    - {fill: reach, stroke: reach_edge, width: 1, rect: [135, 15, 15, 15, 0]}
    - {use: flight}
    - {fill: white, stroke: line, width: 0.8, circle: [142.5, 22.5, 7.9]}
    - {use: at_handler}
    - {use: at_receiver}
    - {use: at_challenge}

challenge:
  size: [165, 45]
  shapes:
    - {use: lawn}
    - {fill: reach, stroke: reach_edge, width: 1, rect: [120, 0, 45, 45, 0]}
    - {use: flight}
    - {fill: white, stroke: line, width: 0.8, circle: [127.5, 8.2, 7.9]}
    - {use: at_handler}
    - {use: at_receiver}
    - {use: at_challenge}

lawn: {fill: grass, rect: [0, 0, 165, 45, 0]}

flight:
  shapes:
    - {stroke: grid, width: 0.5, path: M0 15H165M0 30H165M15 0V45M30 0V45M45 0V45M60 0V45M75 0V45M90 0V45M105 0V45M120 0V45M135 0V45M150 0V45}
    - {stroke: line, width: 1.7, dots: 3.6, path: M32 22.5H128}
    - {fill: line, path: M134 22.5L127 18.8V26.2Z}
    - {fill: white, stroke: line, width: 0.8, circle: [59.5, 22.5, 4.2]}
    - {stroke: orange, width: 1.2, circle: [59.5, 22.5, 2.2]}

attacker: {fill: orange, stroke: line, width: 0.7, circle: [0, 0, 6]}
defender: {fill: violet, stroke: line, width: 0.7, circle: [0, 0, 6]}
at_handler: {at: [22.5, 22.5], shapes: [{use: attacker}, {stroke: line, width: 1.3, path: M-2.1-3V3M2.1-3V3M-2.1 0H2.1}]}
at_receiver: {at: [142.5, 22.5], shapes: [{use: attacker}, {stroke: line, width: 1.3, path: M-1.8 3V-3H0C2.8-3 2.8.3 0 .3H-1.8M0 .3L2.1 3}]}
at_mark: {at: [37.5, 8.2], shapes: [{use: defender}, {stroke: white, width: 1.3, path: M-2.8 2.8V-2.8L0 1.2 2.8-2.8V2.8}]}
at_intercept: {at: [82.5, 36.8], shapes: [{use: defender}, {stroke: white, width: 1.3, path: M0-3V3M-1.4-3H1.4M-1.4 3H1.4}]}
at_challenge: {at: [127.5, 8.2], shapes: [{use: defender}, {stroke: white, width: 1.3, path: M2-2.2C-3.8-5.6-3.8 5.6 2 2.2}]}

faces:  # 1 to 6, a line of the strategy card each
  size: [14, 102]
  shapes:
    - {use: face, at: [7, 8.5]}
    - {stroke: die_mark, width: 2.5, at: [7, 8.5], path: M0 0h.01}
    - {use: face, at: [7, 25.5]}
    - {stroke: die_mark, width: 2.5, at: [7, 25.5], path: M-3.3 3.3h.01M3.3 -3.3h.01}
    - {use: face, at: [7, 42.5]}
    - {stroke: die_mark, width: 2.5, at: [7, 42.5], path: M0 0h.01M-3.3 3.3h.01M3.3 -3.3h.01}
    - {use: face, at: [7, 59.5]}
    - {stroke: die_mark, width: 2.5, at: [7, 59.5], path: M-3.3 3.3h.01M3.3 -3.3h.01M-3.3 -3.3h.01M3.3 3.3h.01}
    - {use: face, at: [7, 76.5]}
    - {stroke: die_mark, width: 2.5, at: [7, 76.5], path: M-3.3 3.3h.01M3.3 -3.3h.01M-3.3 -3.3h.01M3.3 3.3h.01M0 0h.01}
    - {use: face, at: [7, 93.5]}
    - {stroke: die_mark, width: 2.5, at: [7, 93.5], path: M-3.3 3.3h.01M3.3 -3.3h.01M-3.3 -3.3h.01M3.3 3.3h.01M-3.3 0h.01M3.3 0h.01}
face: {fill: die_face, stroke: night, width: 0.8, rect: [-6.4, -6.4, 12.8, 12.8, 2.6]}
