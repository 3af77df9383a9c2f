# The players' poses, facing right in a window of 170 by 160. Each is a list of steps, from back to front,
# that place the parts in art/figure.yaml. A direction is in degrees: 0 is down, 90 right, 180 up and -90 left.
# A limb that points at the viewer is shortened, as in 80*0.7.
#
#   at X Y SIZE LEAN                  first: where the hips are, and how far the body leans to the right
#   leg near|far THIGH SHIN TOE       the toe drops by so many degrees
#   arm near|far UPPER FORE HAND HOW  open, fist, point, hidden, or with the ball: grip or tuck. `open-` turns the hand over
#   body                              the torso
#   head NOD                          `head NOD back` looks over the shoulder
#   put PART X Y TURN SIZE            anything else, from the hips
#   mate POSE X Y SIZE                a team-mate behind, in the window; a negative size faces left

# Quarterbacks
pocket: at 85 93 .84 -8, put shadow 0 68 0 1.2, leg far 52 10 0, leg near -24 -58 28, arm far 70 112 130 open, body, head -4, arm near -52 -146 -140 grip
deep_ball: at 96 110 1.02 -20, leg far 52 22 -10, leg near -8 -52 20, arm far 92 116 125 open, body, head -24, arm near -40 -120 -140 grip
release: at 52 132 1.24 14, leg far -15 -50 30, leg near 42 0 0, arm far 84 134 135 grip, body, head -6, arm near -38 40 60 fist
scramble: at 72 92 .96 16, put shadow 0 62 0 1.2, leg far -30 -88 95, leg near 66 -4 8, arm far 70 104 104 point, body, head 0, arm near -72 -28 -20 grip
jump_pass: at 92 96 .93 -12, put shadow -8 62 0 .9, leg far 82 -18 45, leg near -12 -82 110, arm far 60 100 110 open, body, head -2, arm near -54 -142 -135 grip
audible: at 68 124 1.26 3, leg far 16 0 0, leg near -14 0 0, arm far 64*.8 120*.8 120 point, body, head -3, arm near -34 6*.9 20 grip
drop_back: at 92 136 1.3 -6, leg far 34 0 0, leg near -24 -30 0, arm far 24 110*.65 130 open, body, head -2, arm near -30*.9 -128*.8 -140 grip

# Running backs
stiff_arm: at 70 86 .98 20, put shadow -4 63 0 1.2, leg far -32 -70 70, leg near 76 -6 20, arm far 84 94 160 open, body, head 2, arm near -48 56 95 tuck
hurdle: at 81 98 .95 18, put shadow 0 50 0 1.1, leg near -48 -118 150, leg far 100 66 -40, arm far 84 118 130 open, body, head 4, arm near -46 56 95 tuck
breakaway: at 71 89 .95 28, put shadow -10 64 0 1.3, put trail -8 -10 0 1.3, leg near -42 -62 70, leg far 84 -16 40, arm far 38 132 150 tuck, body, head 6, arm near -88 -8 0 fist
juke: at 94 90 .93 -20, put shadow 14 66 0 1.1, put divots 58 56 130 .9, leg far 48 36 0, leg near -48 22 -15, arm far 96 60 70 open, body, head 6, arm near -34 72 115 tuck
goal_line: at 71 92 .88 52, put shadow -4 65 0 1.4, leg far -58 -118 150, leg near -6 -72 110, arm far 96 116 120 grip, body, head 10, arm near -96 -40 -40 fist
charge: at 60 130 1.42 18, leg far -20 -60 0, leg near 62 -10 0, arm far 30 128 150 fist, body, head 10, arm near -40 58 100 tuck
high_step: at 84 84 .82 -10, put shadow -12 85 0 .7, leg near -12 -22 40, leg far 102 38 -10, arm far 82 104 106 point, body, head -10, arm near -48 44 90 tuck

# Wide receivers
one_hand: at 72 100 .84 28, put shadow -26 65 0 1, leg far -34 -70 115, leg near 52 -50 85, arm far 116 124 124 grip, body, head -20, arm near -78 -44 -50 open
high_point: at 76 132 1.06 0, leg far 76 -30 60, leg near -16 -48 90, arm far 150 202 205 grip, body, head -26, arm near -62 -25 -30 open
full_stretch: at 70 98 .85 50, put shadow 0 63 0 1.5, leg far -58 -110 160, leg near -30 -64 120, arm far 112 124 126 grip, body, head -10, arm near -92 -70 -70 open
toe_tap: at 68 81 .88 32, put shadow -32 82 0 .8, leg far -14 -36 80, leg near -32 -50 88, arm far 70 104 110 grip, body, head 4, arm near -84 -48 -45 open
over_shoulder: at 86 136 1.29 10, leg far 58 -10 0, leg near -26 -70 0, arm far 18 150*.8 160 fist, body, head -20 back, arm near -46 -140 -150 grip
first_down: at 64 132 1.31 6, leg far 36 0 0, leg near -20 -20 0, arm far 80*.8 104*.8 104 point, body, head -8, arm near -36 40 85 tuck
fly_route: at 72 88 .88 24, put shadow -8 68 0 1.2, put divots -56 52 0 1, leg far -40 -56 70, leg near 88 -14 40, arm far 74 150 160 open, body, head -4, arm near -92 -12 -15 open

# Tight ends
block: at 66 88 .92 34, put shadow 10 64 0 1.6, put sled 84 -20 6 1, leg far -32 -68 62, leg near 66 -22 10, arm far 52 104 165 open, body, head 6, arm near -76 -4 0 fist
seam: at 61 134 1.31 8, leg far 44 0 0, leg near -22 -40 0, arm far 52 136 145 grip, body, head -8, arm near -38 24 40 open
rumble: at 75 108 1.12 14, leg far 68 -4 10, leg near -26 -72 70, arm far 40 132 145 fist, body, head 4, arm near -48 52 95 tuck
spike: at 96 128 1.17 -6, leg far 74 -10 20, leg near -18 -24 0, arm far 42 128 150 fist, body, head 4, arm near -74 -156 -150 grip
pylon: at 62 90 .9 54, put shadow 6 65 0 1.5, put pylon 104 62 8 1.2, leg far -48 -66 80, leg near 34 -62 70, arm far 76 82 85 grip, body, head 14, arm near -78 -30 -30 open
three_point: at 58 87 .98 58, put shadow 4 62 0 1.3, leg far -10 -84 70, arm far 16 8 8 fist, leg near 54 -24 6, body, head 0, arm near -78 -8 0 fist
flex: at 85 139 1.4 0, leg far 18 0 0, leg near -18 0 0, arm far 84 176 -140 fist, body, head -6, arm near -84 -176 140 fist

# Kickers
follow_through: at 83 82 .86 -16, put shadow 6 84 0 .7, leg near 4 -8 15, leg far 100 94 -50, arm far 66 96 100 open, body, head 10, arm near -66 -34 -30 open, put ball 82 -34 -65 .9
wind_up: at 82 82 .9 4, put shadow 32 77 0 .9, leg far 28 8 0, leg near -42 -122 165, arm far 78 98 105 open, body, head 22, arm near -76 -62 -60 open, put tee 60 70 0 1, put ball 58 53 80 .95
punt: at 84 82 .81 -20, put shadow -4 88 0 .7, leg near 0 -10 50, arm far 74 96 100 open, leg far 112 102 -60, body, head -6, arm near -52 -20 -20 open, put ball 86 -44 -40 .85
take_aim: at 71 140 1.36 -2, leg far 12 0 0, leg near -12 0 0, arm far 50*.9 150*.9 165 grip, body, head -4, arm near -42 36 50 fist
its_good: at 85 152 1.29 0, leg far 14 0 0, leg near -14 0 0, arm far 112 172 176 open, body, head -14, arm near -112 -172 -176 open
kickoff: at 82 83 .9 -12, put shadow 10 79 0 1, put impact 68 44 10 1, leg far -8 -34 20, leg near 52 44 0, arm far 88 84 85 open, body, head 20, arm near -64 -20 -10 open, put ball 76 32 60 .95
keepy_up: at 84 83 .86 -8, put shadow 6 81 0 .8, leg near -4 -10 5, leg far 72 26 -10, arm far 74 100 110 open, body, head 16, arm near -62 -40 -50 open, put ball 72 10 -30 .95

# Defenses
wall: at 85 140 1.3 0, mate arms_folded 20 150 .98, mate arms_folded 150 150 -.98, leg far 12 0 0, leg near -12 0 0, body, head 2, arm near -2 90*1.45 0 hidden, arm far 2 -100*1.15 -125 fist
blitz: at 82 116 1.02 28, mate rush 28 116 .78, leg far -34 -70 70, leg near 70 -12 20, arm far 50 140 155 open, body, head 2, arm near -60 20 30 open
pick_six: at 86 114 1 12, mate rush 26 122 .72, leg far 70 -30 50, leg near -22 -66 90, arm far 72 138 140 grip, body, head -16, arm near -42 30 40 fist
sack_dance: at 85 134 1.26 -4, mate cheer 28 114 -.7, mate cheer 142 114 .7, leg far 28 0 0, leg near -28 0 0, body, head -18, arm far 48 -42 -50 fist, arm near -48 42 50 fist
swat: at 76 136 1.08 10, mate rush 14 140 .76, put impact 66 -68 0 .8, leg far 44 -30 50, leg near -14 -44 80, arm far 104 140 145 open, body, head -20, arm near -30 20 30 fist, put ball 74 -72 50 .8
trenches: at 48 95 .94 58, put shadow 8 61 0 1.3, mate three_point 96 86 .78, leg far -14 -68 55, arm far 16 8 8 fist, leg near 54 -24 6, body, head 0, arm near -78 -8 0 fist
ready: at 85 124 1.08 6, mate cheer 27 100 -.64, mate cheer 143 100 .64, leg far 56 -8 0, leg near -56 8 0, arm far 40 6*.8 20 open, body, head 4, arm near -40 -6*.8 -20 open

# Team-mates only
arms_folded: at 0 0 1 0, leg far 12 0 0, leg near -12 0 0, body, head 2, arm near -2 90*1.45 0 hidden, arm far 2 -100*1.15 -125 fist
rush: at 0 0 1 20, leg near -30 -70 70, leg far 62 -8 15, arm far 44 130 140 fist, body, head 4, arm near -66 14 20 fist
cheer: at 0 0 1 -4, leg far 16 0 0, leg near -16 0 0, arm far 26*.9 166*.9 172 fist, body, head -10, arm near -24 10 10 fist
