# The default deck. Its nicknames, players and stories are all invented.
name: Huddle
teams:
  - {code: MIA, name: Miami, nickname: Iguanas, color: "#0B7A75", accent: "#FFB3C7"}
  - {code: CHI, name: Chicago, nickname: Deep Dish, color: "#B5451B", accent: "#FBE7C6"}
  - {code: SEA, name: Seattle, nickname: Drizzle, color: "#2F6B2F", accent: "#F6D7A7"}
  - {code: ATL, name: Atlanta, nickname: Cobblers, color: "#F58A1F", accent: "#123F3A"}
  - {code: BAL, name: Baltimore, nickname: Mallets, color: "#D62828", accent: "#BDEBFF"}
  - {code: BOS, name: Boston, nickname: Teapots, color: "#6B6B14", accent: "#FFD1DC"}
  - {code: BUF, name: Buffalo, nickname: Snowplows, color: "#F2B705", accent: "#3B2A6B"}
  - {code: CLE, name: Cleveland, nickname: Amplifiers, color: "#1F4FBF", accent: "#FFD9A0"}
  - {code: DAL, name: Dallas, nickname: Briskets, color: "#6E1230", accent: "#A8D8F0"}
  - {code: DEN, name: Denver, nickname: Yetis, color: "#7CC4F0", accent: "#6B1D3A"}
  - {code: DET, name: Detroit, nickname: Hubcaps, color: "#1C1C22", accent: "#7DF0C8"}
  - {code: HOU, name: Houston, nickname: Moon Boots, color: "#B9A4E8", accent: "#4A2511"}
  - {code: KC, name: Kansas City, nickname: Fountains, color: "#6FDDB8", accent: "#7A2E12"}
  - {code: LV, name: Las Vegas, nickname: Buffets, color: "#C2185B", accent: "#D9F99D"}
  - {code: LA, name: Los Angeles, nickname: Carpools, color: "#4A5560", accent: "#D4F25A"}
  - {code: MIN, name: Minneapolis, nickname: Hotdish, color: "#6D4226", accent: "#9FE3E0"}
  - {code: "NO", name: New Orleans, nickname: Sousaphones, color: "#6B3FA0", accent: "#B8F2C9"}
  - {code: NY, name: New York, nickname: Pigeons, color: "#D8C7A0", accent: "#34506B"}
  - {code: PHX, name: Phoenix, nickname: Mirage, color: "#F4A3BE", accent: "#1E4636"}
  - {code: PIT, name: Pittsburgh, nickname: Funiculars, color: "#9BCB3B", accent: "#3D1F47"}
