# The data of Huck + Monster. To change any of it, write those keys in a file of your own and pass it
# with --deck; what you leave out stays as it is here. docs/formats.md has the limits.

# The game's quick guide does not give these three, so ours are stand-ins, and are marked as such
# wherever they print. Leave `stand_in` out of your own, and the marks go.
die: {faces: [1, 2, 3, 4, 5, 6], stand_in: true}
field: {width: 8, length: 22, end_zone: 4, stand_in: true}
team: {players: 7, stand_in: true}

# The side of one printed space. Markers are sized to fit it.
space_mm: 25

# The faces of the strategy dice, in a few words each. Without any, those in strategy.yaml stand in.
strategy:
  light: []
  dark: []

rolls: {pull: 3, move: 3}
points: {pickup: 7, scrimmage: 3}

roles:
  handler:
    dice: 3
    when: You hold the disc. You stay put while the teams move.
    then: Throw to a teammate no more spaces away than your count.
  mark:
    dice: 3
    when: You defend within 1 space of the disc as it is thrown.
    then: Bid first, against the throw. Win, and the disc is yours.
  intercept:
    dice: 2
    when: You defend within 1 space of the disc's path.
    then: Bid against the throw. Lose, and the disc flies over you.
  receiver:
    dice: 3
    when: The throw is to you. Roll only if you are challenged.
    then: Catch it to be the next Handler, or to score in the end zone.
  challenge:
    dice: 2
    when: You defend within 1 space of the Receiver.
    then: Bid last, against the catch. Win, and the disc is yours.
