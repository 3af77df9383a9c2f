# A made-up league of Huck + Monster. Five teams, so each has a bye. Three end level on 3–1, having
# beaten each other in a circle, and point difference gives the title.
game: huck
league: Sample Summer League
teams: [Owls, Foxes, Newts, Moths, Hares]
weeks:
  - week: 1
    scores: {Foxes: 7, Hares: 4}
    points:  # kept live, so its holds and breaks are known
      - teams: [Newts, Moths]
        pull: Moths
        scored: [Newts, Moths, Newts, Newts, Moths, Newts, Moths, Moths, Newts, Newts, Newts]
  - week: 2
    scores: {Hares: 2, Newts: 7}
    points:
      - teams: [Owls, Foxes]
        pull: Owls
        scored: [Foxes, Owls, Owls, Foxes, Owls, Foxes, Foxes, Owls, Foxes, Owls, Foxes, Owls, Owls]
  - week: 3
    scores: {Newts: 7, Owls: 5, Moths: 6, Hares: 7}
  - week: 4
    scores: {Owls: 7, Moths: 1}
    points:
      - teams: [Foxes, Newts]
        pull: Newts
        scored: [Foxes, Foxes, Newts, Foxes, Newts, Foxes, Foxes, Newts, Foxes, Foxes]
  - week: 5
    scores: {Moths: 5, Foxes: 7}
    points:
      - teams: [Hares, Owls]
        pull: Owls
        scored: [Hares, Owls, Owls, Owls, Hares, Owls, Hares, Owls, Owls, Owls]
