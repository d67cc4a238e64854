name: Object BODY Table
page: 176
columns:
  kg: {label: Mass (kg), format: decimal}
  living: {label: Living or vehicle}
  unliving: {label: Unliving}
  complex: {label: Complex}
rows:
  - {kg: 1/5, living: 1, unliving: 0, complex: 0}
  - {kg: 2/5, living: 2, unliving: 0, complex: 0}
  - {kg: 4/5, living: 3, unliving: 0, complex: 0}
  - {kg: 1 3/5, living: 4, unliving: 1, complex: 0}
  - {kg: 3 1/5, living: 5, unliving: 2, complex: 0}
  - {kg: 6 2/5, living: 6, unliving: 3, complex: 1}
  - {kg: 12 1/2, living: 7, unliving: 4, complex: 2}
  - {kg: 25, living: 8, unliving: 5, complex: 3}
  - {kg: 50, living: 9, unliving: 6, complex: 4}
  - {kg: 100, living: 10, unliving: 7, complex: 5}
  - {kg: 200, living: 11, unliving: 8, complex: 6}
  - {kg: 400, living: 12, unliving: 9, complex: 7}
  - {kg: 800, living: 13, unliving: 10, complex: 8}
  - {kg: 1600, living: 14, unliving: 11, complex: 9}
  - {kg: 3200, living: 15, unliving: 12, complex: 10}
  - {kg: 6400, living: 16, unliving: 13, complex: 11}
  - {kg: 12500, living: 17, unliving: 14, complex: 12}
  - {kg: 25000, living: 18, unliving: 15, complex: 13}
  - {kg: 50000, living: 19, unliving: 16, complex: 14}
  - {kg: 100000, living: 20, unliving: 17, complex: 15}
  - {kg: 200000, living: 21, unliving: 18, complex: 16}
  - {kg: 400000, living: 22, unliving: 19, complex: 17}
  - {kg: 800000, living: 23, unliving: 20, complex: 18}
  - {kg: 1600000, living: 24, unliving: 21, complex: 19}
  - {kg: 3200000, living: 25, unliving: 22, complex: 20}
  - {kg: 6400000, living: 26, unliving: 23, complex: 21}
  - {kg: 12500000, living: 27, unliving: 24, complex: 22}
  - {kg: 25000000, living: 28, unliving: 25, complex: 23}
  - {kg: 50000000, living: 29, unliving: 26, complex: 24}
  - {kg: 100000000, living: 30, unliving: 27, complex: 25}
