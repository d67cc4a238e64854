name: Armor weight
page: 204
columns:
  defense: {label: DEF}
  short-vest: {label: "8-", format: decimal}
  vest: {label: "9-", format: decimal}
  long-vest: {label: "10-", format: decimal}
  jacket: {label: "11-", format: decimal}
  long-jacket: {label: "12-", format: decimal}
  sleeves: {label: "14-", format: decimal}
  gauntlets: {label: "15-", format: decimal}
  full: {label: "Full", format: decimal}
rows:
  - {defense: 1, short-vest: 0.9, vest: 1.3, long-vest: 1.8, jacket: 2.2, long-jacket: 2.6, sleeves: 3.1, gauntlets: 3.3, full: 3.5}
  - {defense: 2, short-vest: 1.3, vest: 1.9, long-vest: 2.5, jacket: 3.1, long-jacket: 3.8, sleeves: 4.4, gauntlets: 4.8, full: 5}
  - {defense: 3, short-vest: 1.8, vest: 2.6, long-vest: 3.5, jacket: 4.4, long-jacket: 5.3, sleeves: 6.1, gauntlets: 6.7, full: 7}
  - {defense: 4, short-vest: 2.5, vest: 3.8, long-vest: 5, jacket: 6.3, long-jacket: 7.5, sleeves: 8.8, gauntlets: 9.5, full: 10}
  - {defense: 5, short-vest: 3.5, vest: 5.3, long-vest: 7, jacket: 8.8, long-jacket: 10.5, sleeves: 12.3, gauntlets: 13.3, full: 14}
  - {defense: 6, short-vest: 5, vest: 7.5, long-vest: 10, jacket: 12.5, long-jacket: 15, sleeves: 17.5, gauntlets: 19, full: 20}
  - {defense: 7, short-vest: 7, vest: 10.5, long-vest: 14, jacket: 17.5, long-jacket: 21, sleeves: 24.5, gauntlets: 26.6, full: 28}
  - {defense: 8, short-vest: 10, vest: 15, long-vest: 20, jacket: 25, long-jacket: 30, sleeves: 35, gauntlets: 38, full: 40}
  - {defense: 9, short-vest: 14, vest: 21, long-vest: 28, jacket: 35, long-jacket: 42, sleeves: 49, gauntlets: 53.2, full: 56}
  - {defense: 10, short-vest: 20, vest: 30, long-vest: 40, jacket: 50, long-jacket: 60, sleeves: 70, gauntlets: 76, full: 80}
note: In kg. Each column is a coverage, named by its Activation Roll.
