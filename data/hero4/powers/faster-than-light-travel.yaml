name: Faster-Than-Light Travel
page: 69
aliases: [FTL, FTL Travel, Faster-Than-Light, FTL Flight]
category: standard
duration: persistent
target: self
range: self
end: none
base: 10
minimum: 10
example: FTL Travel, 64 light years per year
parts:
  speed:
    name: light years a year
    shape: doubling
    free: 1
    most: 1000000000
    points: 2
    says: ["# light years per year", "# light years/year", "# LY/year", "# LY per year", "# LY/yr", "x# light speed",
      "x# speed of light", "x# lightspeed", "x# velocity", "# c"]
shorthands:
  - {says: [1 light year per season, 1 light year/season, 1 LY per season, 1 LY/season], sets: {speed: 4}}
  - {says: [1 light year per month, 1 light year/month, 1 LY per month, 1 LY/month], sets: {speed: 16}}
  - {says: [1 light year per week, 1 light year/week, 1 LY per week, 1 LY/week], sets: {speed: 64}}
  - {says: [1 light year per day, 1 light year/day, 1 LY per day, 1 LY/day], sets: {speed: 500}}
  - {says: [1 light year per hour, 1 light year/hour, 1 LY per hour, 1 LY/hour], sets: {speed: 8000}}
