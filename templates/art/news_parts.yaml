# Parts that the News pictures share, each drawn about its own middle.

ball:
  shapes:
    - {fill: paint_brown, stroke: line, width: 1.4, path: M-15 0Q-9-9.5 0-9.5Q9 -9.5 15 0Q9 9.5 0 9.5Q-9 9.5 -15 0Z}
    - {stroke: white, width: 1.4, path: M-5-2H5M-3-4V0M0-4V0M3-4V0M-9.5-4.5Q-8 0-9.5 4.5M9.5-4.5Q8 0 9.5 4.5}

spark:
  shapes:
    - {fill: paint_yellow, path: M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7Z}

star:
  shapes:
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M0-10L2.9-4 9.5-3.1 4.7 1.5 5.9 8.1 0 5-5.9 8.1-4.7 1.5-9.5-3.1-2.9-4Z}

heart:
  shapes:
    - {fill: paint_red, stroke: line, width: 1.4, path: M0 8C-14-1-7-12 0-4C7-12 14-1 0 8Z}

drop:
  shapes:
    - {fill: paint_ice, path: M0-6Q8 5 0 5Q-8 5 0 -6Z}

note:
  shapes:
    - {fill: paint_yellow, path: M-6.8 6c0-1.7 1.7-3 3.8-3s3.8 1.3 3.8 3-1.7 3-3.8 3-3.8-1.3-3.8-3Z}
    - {stroke: paint_yellow, width: 2, path: M0 6V-7Q2-3 6-2}

wheel:
  shapes:
    - {fill: paint_slate, stroke: line, width: 1.4, circle: [0, 0, 8]}
    - {fill: paint_silver, stroke: line, width: 1.4, circle: [0, 0, 3.6]}

eye:
  shapes:
    - {fill: white, stroke: line, width: 1.4, circle: [0, 0, 4.4]}
    - {fill: line, circle: [.7, .4, 2.2]}

coin:
  shapes:
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [0, 0, 8]}
    - {stroke: paint_ochre, width: 1.3, circle: [0, 0, 5]}
    - {stroke: paint_ochre, width: 1.8, path: M0-2V2}

grass:
  shapes:
    - {fill: paint_green, stroke: line, width: 1.4, path: M-42 8L-43-6-37 0-34-10-29 0-24-7-20 1-15-11-10 0-5-7-1 1 4-10 9 0 14-7 18 1 24-11 28 0 34-8 37 0 43-6 42 8Z}
    - {stroke: paint_pine, width: 1.3, path: M-33 6V1M-15 6V0M4 6V1M24 6V0}

waves:
  shapes:
    - {fill: paint_blue, stroke: line, width: 1.4, path: M-44 0Q-38 4-33-2Q-27 5-22-2Q-16 5-11-2Q-5 5 0-2Q5 5 11-2Q16 5 22-2Q27 5 33-2Q38 4 44 0Q44 10 36 10H-36Q-44 10-44 0Z}
    - {stroke: paint_ice, width: 1.4, path: M-30 6h9M-6 6.5h12M20 6h10}

shirt:
  shapes:
    - {fill: paint_blue, stroke: line, width: 1.4, path: M-9-26Q0-20 9-26L25-21 34-3 23 3 19-5V28H-19V-5L-23 3-34-3-25-21Z}
    - {stroke: white, width: 2.4, path: M-29.5-8L-21.5-3.6M29.5-8L21.5-3.6M-8-23L0-16 8-23}
    - {stroke: white, width: 3.8, path: M-10-3L-6-6V15M3-6H11L6 15}

helmet:
  shapes:
    - {fill: paint_blue, stroke: line, width: 1.4, path: M-20 10C-28-8-16-22 0-22C12-22 20-15 21-5L6-3 7 8 10 16Q0 21-8 14Z}
    - {stroke: white, width: 2.6, path: M-17-7Q-13-16-3-17.5}
    - {fill: line, circle: [-4, 6, 2.8]}
    - {stroke: paint_silver, width: 1.8, outline: {line: 2.8}, path: M5 3H26Q27 14 22 20L8 14M7 9.5H25M18 3V17}

question:
  shapes:
    - {stroke: paint_yellow, width: 4, path: M-5-5Q-4-11 1-11Q7-10 6-5Q5-2 1 0V3M1 9.5v.1}

zz:
  shapes:
    - {stroke: white, width: 2.2, path: M-8 3H-3L-8 9H-3M3-9H11L3 0H11}

flame:
  shapes:
    - {fill: paint_orange, stroke: line, width: 1.4, path: M0 12C-12 12-13 0-6-7Q-5-2-3-2Q-4-10 3-15Q2-7 8-2Q14 11 0 12Z}
    - {fill: paint_yellow, path: M0 10Q-8 8-3 1L0 3 2-3Q10 8 0 10Z}
