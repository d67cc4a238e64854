name: Increased Endurance Cost
page: 107
aliases: [Increased END, Extra END, Inc END, Inc END Cost]
kind: limitation
writes: "{multiple}"
fits:
  - {excludes: ["end:none"], says: Increased Endurance Cost is only for a Power that costs END.}
  - {excludes: ["has:reduced-endurance"], says: A Power cannot have both Increased and Reduced Endurance.}
parts:
  multiple:
    name: multiple
    shape: choice
    required: true
    standalone: true
    by_value: true
    grades:
      x2:
        name: ×2 END
        value: -1/2
        says: [x2 END, x2 END Cost, costs x2 END, 2 times END, double END, double END Cost]
        effects: {end_times: 2}
      x3:
        name: ×3 END
        value: -1
        says: [x3 END, x3 END Cost, costs x3 END, 3 times END, triple END, triple END Cost]
        effects: {end_times: 3}
      x4:
        name: ×4 END
        value: -1 1/2
        says: [x4 END, x4 END Cost, costs x4 END, 4 times END]
        effects: {end_times: 4}
      x5:
        name: ×5 END
        value: -2
        says: [x5 END, x5 END Cost, costs x5 END, 5 times END]
        effects: {end_times: 5}
      x6:
        name: ×6 END
        value: -2 1/2
        says: [x6 END, x6 END Cost, costs x6 END, 6 times END]
        effects: {end_times: 6}
      x7:
        name: ×7 END
        value: -3
        says: [x7 END, x7 END Cost, costs x7 END, 7 times END]
        effects: {end_times: 7}
      x8:
        name: ×8 END
        value: -3 1/2
        says: [x8 END, x8 END Cost, costs x8 END, 8 times END]
        effects: {end_times: 8}
      x9:
        name: ×9 END
        value: -3 1/2
        says: [x9 END, x9 END Cost, costs x9 END, 9 times END]
        effects: {end_times: 9}
        ruling: increased-end-nine
      x10:
        name: ×10 END
        value: -4
        says: [x10 END, x10 END Cost, costs x10 END, 10 times END]
        effects: {end_times: 10}
shorthands:
  - {says: [x2], sets: {multiple: x2}}
  - {says: [x3], sets: {multiple: x3}}
  - {says: [x4], sets: {multiple: x4}}
  - {says: [x5], sets: {multiple: x5}}
  - {says: [x6], sets: {multiple: x6}}
  - {says: [x7], sets: {multiple: x7}}
  - {says: [x8], sets: {multiple: x8}}
  - {says: [x9], sets: {multiple: x9}}
  - {says: [x10], sets: {multiple: x10}}
