name: Undertow
type: spell
img: systems/channeling/icons/water/big-wave.svg
system:
  description:
    value: >-
      A knee-high wave rushes out past a creature, then returns and drags it to you.
  source: { name: Channeling, original: true }
  energy: water
  cost: 3
  range: 30 ft
  target: One creature
  resist: { by: instinct, instinct: guts }
  damage:
    - { formula: 1d6 + vitality, type: bludgeoning }
  enhancements:
    - { id: pull, label: +5 ft pull, cost: 1, max: "3" }
  figures:
    - { label: Pull, formula: "10", perStep: "5", enhancement: pull, unit: ft }
