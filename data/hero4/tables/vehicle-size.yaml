name: Vehicle sizes
page: 185
columns:
  size: {label: Size}
  length: {label: Length, format: decimal}
  width: {label: Width, format: decimal}
  area: {label: Area, format: decimal}
  kg: {label: Mass (kg)}
  dcv: {label: DCV}
  strength: {label: STR}
  knockback: {label: KB}
  body: {label: BODY}
  like: {label: Such as}
rows:
  - {size: 0, length: 1, width: 0.5, area: 0.5, kg: 100, dcv: 0, strength: 10, knockback: 0, body: 10, like: Motor bike}
  - {size: 1, length: 1.25, width: 0.64, area: 0.8, kg: 200, dcv: 0, strength: 15, knockback: -1, body: 11, like: Motorcycle}
  - {size: 2, length: 1.6, width: 0.8, area: 1.25, kg: 400, dcv: -1, strength: 20, knockback: -2, body: 12, like: Golf cart}
  - {size: 3, length: 2, width: 1, area: 2, kg: 800, dcv: -2, strength: 25, knockback: -3, body: 13, like: Compact car}
  - {size: 4, length: 2.5, width: 1.25, area: 3.2, kg: 1600, dcv: -2, strength: 30, knockback: -4, body: 14, like: Station wagon}
  - {size: 5, length: 3.2, width: 1.6, area: 5, kg: 3200, dcv: -3, strength: 35, knockback: -5, body: 15, like: Limousine}
  - {size: 6, length: 4, width: 2, area: 8, kg: 6400, dcv: -4, strength: 40, knockback: -6, body: 16, like: Learjet}
  - {size: 7, length: 5, width: 2.5, area: 12.5, kg: 12500, dcv: -4, strength: 45, knockback: -7, body: 17, like: Fighter (F-16)}
  - {size: 8, length: 6.4, width: 3.2, area: 20, kg: 25000, dcv: -5, strength: 50, knockback: -8, body: 18, like: Tank}
  - {size: 9, length: 8, width: 4, area: 32, kg: 50000, dcv: -6, strength: 55, knockback: -9, body: 19, like: Locomotive}
  - {size: 10, length: 10, width: 5, area: 50, kg: 100000, dcv: -6, strength: 60, knockback: -10, body: 20, like: Large cargo plane}
  - {size: 11, length: 12.5, width: 6.4, area: 80, kg: 200000, dcv: -7, strength: 65, knockback: -11, body: 21, like: ICBM}
  - {size: 12, length: 16, width: 8, area: 125, kg: 400000, dcv: -8, strength: 70, knockback: -12, body: 22, like: Trawler}
  - {size: 13, length: 20, width: 10, area: 200, kg: 800000, dcv: -8, strength: 75, knockback: -13, body: 23, like: Cutter}
  - {size: 14, length: 25, width: 12.5, area: 320, kg: 1600000, dcv: -9, strength: 80, knockback: -14, body: 24, like: Freighter}
  - {size: 15, length: 32, width: 16, area: 500, kg: 3200000, dcv: -10, strength: 85, knockback: -15, body: 25, like: Destroyer}
