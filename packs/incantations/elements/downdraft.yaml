name: Downdraft
type: incantation
img: systems/channeling/icons/air/fall-down.svg
system:
  source:
    name: Dreamscarred Press
    note: The fall is rolled as 1d6 bludgeoning for each 10 ft of the drop.
  description:
    value: >-
      The air above a flier turns heavy and slams downward. It is worst for those who were already skimming the ground.
  sphere: elements
  descriptors: [air]
  dc: 5
  range: 60 ft
  target: One flying creature
  resist: { by: save, save: fort }
  damage:
    - { formula: 1d6, perStep: 1d6, enhancement: dice, type: bludgeoning }
  enhancements:
    - { id: dice, label: +10 ft of drop, cost: 2 }
  figures:
    - { label: Drop, formula: "10", perStep: "10", enhancement: dice, unit: ft }
  notes:
    - text: The damage is that of the fall. Add 1d6 for each 10 ft of the drop that the ground cuts short.
