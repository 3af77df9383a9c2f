# The player on each role card. docs/layouts.md explains the format.
# A figure is posed from the parts at the end. A limb hangs down from its joint at (0, 0):
# a thigh is 33 long, a shin 32, an upper arm 22 and a forearm 19.5.

handler:  # lunges wide for a forehand
  size: [166, 114]
  at: [76, 69]
  scale: 0.75
  colors: {skin: tan, skin_shade: tan_shade}
  outline: {halo: 7, line: 3.8}
  shapes:
    - {use: disc, at: [83, -25], turn: -6}
    - outline: {line: 2}  # far arm
      shapes:
        - {use: upper_arm, at: [22.4, -32.3], turn: -62}
        - {use: forearm, at: [41.8, -22.0], turn: -92}
        - {use: hand, at: [61.3, -22.6], turn: -96}
        - {use: sleeve, at: [22.4, -32.3], turn: -62}
    - outline: {line: 2}  # far leg
      shapes:
        - {use: shin, at: [35.9, 8.0], turn: -4}
        - {use: shoe, at: [38.1, 40.0], turn: 0}
        - {use: thigh, at: [3.4, 2.3], turn: -80}
    - outline: {line: 2}  # near leg
      shapes:
        - {use: shin, at: [-31.5, 18.0], turn: 64}
        - {use: shoe, at: [-60.2, 32.1], turn: 34}
        - {use: thigh, at: [-4.1, -0.4], turn: 56}
    - outline: {line: 2}  # body
      shapes:
        - {use: torso, at: [0.0, 0.0], turn: 20}
    - outline: {line: 2}  # head
      shapes:
        - {use: capped, at: [20.9, -53.0], turn: 0}
    - outline: {line: 2}  # near arm
      shapes:
        - {use: upper_arm, at: [2.7, -39.5], turn: 66}
        - {use: forearm, at: [-17.4, -30.5], turn: 10}
        - {use: hand, at: [-20.8, -11.3], turn: 0}
        - {use: sleeve, at: [2.7, -39.5], turn: 66}

mark:  # spreads wide to block
  size: [166, 114]
  at: [84, 65]
  scale: 0.71
  flip: true
  colors: {skin: umber, skin_shade: umber_shade}
  outline: {halo: 7, line: 3.8}
  shapes:
    - outline: {line: 2}  # far arm
      shapes:
        - {use: upper_arm, at: [13.9, -36.7], turn: -104}
        - {use: forearm, at: [35.3, -42.1], turn: -140}
        - {use: hand, at: [47.8, -57.0], turn: -146}
        - {use: sleeve, at: [13.9, -36.7], turn: -104}
    - outline: {line: 2}  # far leg
      shapes:
        - {use: shin, at: [31.9, 18.9], turn: -2}
        - {use: shoe, at: [33.0, 50.9], turn: 0}
        - {use: thigh, at: [3.9, 1.4], turn: -58}
    - outline: {line: 2}  # near leg
      shapes:
        - {use: shin, at: [-29.4, 21.8], turn: 8}
        - {use: shoe, at: [-33.8, 53.5], turn: 0}
        - {use: thigh, at: [-4.1, 0.6], turn: 50}
    - outline: {line: 2}  # body
      shapes:
        - {use: torso, at: [0.0, 0.0], turn: 6}
    - outline: {line: 2}  # head
      shapes:
        - {use: ponytail, at: [7.4, -56.5], turn: 2}
    - outline: {line: 2}  # near arm
      shapes:
        - {use: upper_arm, at: [-7.0, -38.9], turn: 72}
        - {use: forearm, at: [-27.9, -32.1], turn: 52}
        - {use: hand, at: [-43.3, -20.1], turn: 56}
        - {use: sleeve, at: [-7.0, -38.9], turn: 72}

intercept:  # lays out
  size: [166, 114]
  at: [100, 72]
  scale: 0.76
  flip: true
  colors: {skin: peach, skin_shade: peach_shade}
  outline: {halo: 7, line: 3.8}
  shapes:
    - {use: disc, at: [106, -30], turn: -14}
    - outline: {line: 2}  # far arm
      shapes:
        - {use: upper_arm, at: [39.2, -2.2], turn: -102}
        - {use: forearm, at: [60.7, -6.8], turn: -104}
        - {use: hand, at: [79.7, -11.5], turn: -104}
        - {use: sleeve, at: [39.2, -2.2], turn: -102}
    - outline: {line: 2}  # far leg
      shapes:
        - {use: shin, at: [-30.7, 15.4], turn: 92}
        - {use: shoe, at: [-62.7, 14.3], turn: 118}
        - {use: thigh, at: [0.3, 4.1], turn: 70}
    - outline: {line: 2}  # near leg
      shapes:
        - {use: shin, at: [-35.0, -6.9], turn: 132}
        - {use: shoe, at: [-58.8, -28.4], turn: 150}
        - {use: thigh, at: [-2.2, -3.5], turn: 96}
    - outline: {line: 2}  # body
      shapes:
        - {use: torso, at: [0.0, 0.0], turn: 72}
    - outline: {line: 2}  # head
      shapes:
        - {use: curly, at: [54.7, -16.2], turn: 14}
    - outline: {line: 2}  # near arm
      shapes:
        - {use: upper_arm, at: [32.7, -22.2], turn: -8}
        - {use: forearm, at: [35.8, -0.4], turn: -64}
        - {use: hand, at: [53.3, 8.1], turn: -70}
        - {use: sleeve, at: [32.7, -22.2], turn: -8}

receiver:  # runs onto the disc
  size: [166, 114]
  at: [76, 70]
  scale: 0.68
  colors: {skin: peach, skin_shade: peach_shade}
  outline: {halo: 7, line: 3.8}
  shapes:
    - {use: disc, at: [84, -66], turn: -18}
    - outline: {line: 2}  # far arm
      shapes:
        - {use: upper_arm, at: [22.4, -32.3], turn: -116}
        - {use: forearm, at: [42.2, -41.9], turn: -124}
        - {use: hand, at: [58.3, -52.8], turn: -120}
        - {use: sleeve, at: [22.4, -32.3], turn: -116}
    - outline: {line: 2}  # far leg
      shapes:
        - {use: shin, at: [33.6, 15.7], turn: 22}
        - {use: shoe, at: [21.6, 45.4], turn: 34}
        - {use: thigh, at: [3.4, 2.3], turn: -66}
    - outline: {line: 2}  # near leg
      shapes:
        - {use: shin, at: [-23.5, 26.3], turn: 84}
        - {use: shoe, at: [-55.3, 29.6], turn: 104}
        - {use: thigh, at: [-4.1, -0.4], turn: 36}
    - outline: {line: 2}  # body
      shapes:
        - {use: torso, at: [0.0, 0.0], turn: 20}
    - outline: {line: 2}  # head
      shapes:
        - {use: ponytail, at: [20.9, -53.0], turn: -14}
    - outline: {line: 2}  # near arm
      shapes:
        - {use: upper_arm, at: [2.7, -39.5], turn: 66}
        - {use: forearm, at: [-17.4, -30.5], turn: 6}
        - {use: hand, at: [-19.5, -11.1], turn: 0}
        - {use: sleeve, at: [2.7, -39.5], turn: 66}

challenge:  # leaps to swat it away
  size: [166, 114]
  at: [82, 72]
  scale: 0.63
  colors: {skin: umber, skin_shade: umber_shade}
  outline: {halo: 7, line: 3.8}
  shapes:
    - {use: disc, at: [70, -84], turn: 20}
    - outline: {line: 2}  # far arm
      shapes:
        - {use: upper_arm, at: [15.2, -36.2], turn: -132}
        - {use: forearm, at: [31.5, -51.0], turn: -142}
        - {use: hand, at: [43.5, -66.3], turn: -140}
        - {use: sleeve, at: [15.2, -36.2], turn: -132}
    - outline: {line: 2}  # far leg
      shapes:
        - {use: shin, at: [35.5, 10.6], turn: 20}
        - {use: shoe, at: [24.6, 40.7], turn: 40}
        - {use: thigh, at: [3.8, 1.5], turn: -74}
    - outline: {line: 2}  # near leg
      shapes:
        - {use: shin, at: [-16.5, 31.0], turn: 76}
        - {use: shoe, at: [-47.5, 38.8], turn: 104}
        - {use: thigh, at: [-4.1, 0.4], turn: 22}
    - outline: {line: 2}  # body
      shapes:
        - {use: torso, at: [0.0, 0.0], turn: 8}
    - outline: {line: 2}  # head
      shapes:
        - {use: capped, at: [9.4, -56.2], turn: -24}
    - outline: {line: 2}  # near arm
      shapes:
        - {use: upper_arm, at: [-5.6, -39.2], turn: 62}
        - {use: forearm, at: [-25.0, -28.8], turn: 28}
        - {use: hand, at: [-34.2, -11.6], turn: 20}
        - {use: sleeve, at: [-5.6, -39.2], turn: 62}

thigh:
  shapes:
    - {fill: skin, path: M-7 10C-7 20-6 26-5 32C-4.5 38 4.5 38.5 5.6 33C8 24 8.5 18 8 10Z}
    - {fill: shorts, path: M-9-3C-10.5 6-10 16-9.5 23Q0 25 10 23C11 14 11 6 9-3C7-11-7-11-9-3Z}
    - {stroke: jersey, width: 2, path: M1-2L1.5 22}

shin:
  shapes:
    - {fill: skin, path: M-5 0C-8.4 6-7.4 14-4.2 23L3.4 23C4.2 14 5.2 8 5.2 0C5-6-5-6-5 0Z}
    - {fill: skin_shade, path: M-5 0C-8.4 6-7.4 14-4.2 23L-1.8 23C-4 15-5 7-2.6 0Z}
    - {fill: white, path: M-4.6 22L-3.3 33H3.2L3.7 22Z}

shoe:
  shapes:
    - {fill: lime, path: M-4-2H3.6C5 1 9 2.5 13.5 4C16 5 16.3 8 14 8.3H-4.7C-6 6-5 2-4-2Z}
    - {stroke: line, width: 1.1, path: M-4.5 6.6H14.5M4 1.4L2.5 3.4M7 2.8L5.8 4.4}

upper_arm: {fill: skin, path: M-5 0C-6.4 8-5.4 16-3.9 22C-3 26.5 3 26.5 3.9 22C6 16 6.4 8 5 0Z}

sleeve:
  shapes:
    - {fill: jersey, path: M-7 11C-7.8 3-8-6.5 0-6.5C8-6.5 7.8 3 7 11Q0 12.6-7 11Z}
    - {stroke: white, width: 1.8, path: M-6.2 9.6Q0 11 6.2 9.6}

forearm:
  shapes:
    - {fill: skin, path: M-3.9 0C-5.2 5-3.8 13-2.6 20H2.6C3.6 13 5.4 5 3.9 0C3-4-3-4-3.9 0Z}
    - {fill: lime, path: M-3.5 15H3.5L3.1 19H-3.1Z}

hand:
  scale: 0.86
  shapes:
    - {fill: skin, path: M-3 0L-4.4 6C-3 8.5 3 8.5 4.2 6L3 0Z}
    - {stroke: skin, width: 2.4, path: M-3.2 5L-4.6 11M-1.1 6L-1.5 13M1 6L1.4 13.4M3 5.5L4.2 12M2.4 2.4L6.8 6.4}

torso:
  shapes:
    - {fill: skin, path: M-3-52H5L5.5-42H-4Z}
    - {fill: shorts, path: M-10.5-7H10.5C11.5-2 11.5 3 9 6C4 8.5-4 8.5-9 6C-11.5 3-11.5-2-10.5-7Z}
    - {fill: jersey, path: M-11.5-3C-10.5-13-12-22-14-31C-16-41-11-44.5-4.5-45.5Q1-39 6-45.5C12-44.5 16-41 14.5-31C13-22 10.5-13 11.5-3Q0 0-11.5-3Z}
    - {fill: jersey_shade, path: M-11.5-3C-10.5-13-12-22-14-31L-9.5-34C-9-24-7-15-4-9Q4-7 11.2-8L11.5-3Q0 0-11.5-3Z}
    - {fill: white, path: M-12.2-21L13.9-29 12.7-23-11.3-15.5Z}

face:
  shapes:
    - {fill: skin, path: M-9-2C-9-13 9.5-13 9.5-3L11.6 2.2 9.4 3.2C9.4 7.5 7.5 10 3.5 10C-3 10-9 5-9-2Z}
    - {fill: skin_shade, circle: [-2.4, 1, 2.2]}
    - {fill: line, circle: [5.8, -0.8, 1.15]}
    - {stroke: line, width: 0.9, path: M4.8 5.4Q6.6 6.4 8.4 5.6}

capped:
  shapes:
    - {use: face}
    - {fill: hair, path: M-9.6-4H-3L-5.4 4-7.4 5Q-10 1-9.6-4Z}
    - {fill: white, path: M-10-3C-11-16 9-17 10-5.5Z}
    - {fill: lime, path: M3-4.6L9.6-7Q16-7.4 19.5-4.2Q11-3 3-4.6Z}

ponytail:
  shapes:
    - {fill: hair, path: M-7-9C-13-15-19-9-28-11C-25-2-17 1-9-4Z}
    - {use: face}
    - {fill: hair, path: M-7.4 5C-14-4-8-13 1-12.6C6-12.4 9.6-9 9.6-5.4L0-3.6-4-2Z}
    - {stroke: lime, width: 2.6, path: M-8.6-2.6L8.6-6.2}

curly:
  shapes:
    - {use: face}
    - {stroke: hair, width: 7, dots: 4.2, path: M-8 0C-11-11 0-13 7-8.6}
    - {stroke: white, width: 2.4, path: M-9-2.4L8.6-5}

disc:
  outline: {line: 2}
  shapes:
    - {fill: pants_shade, path: M-17 0V2C-17 9.5 17 9.5 17 2V0Z}
    - {fill: white, path: M-17 0C-17-8.4 17-8.4 17 0C17 7-17 7-17 0Z}
    - {stroke: jersey, width: 1.2, path: M-10-.6C-10-4.4 10-4.4 10-.6C10 3-10 3-10-.6Z}
