name: Rampart
type: spell
img: systems/channeling/icons/earth/defensive-wall.svg
system:
  description:
    value: >-
      Soil heaves up into a chest-high bank, firm enough to fight behind until it slumps.
  source: { name: Channeling, original: true }
  energy: earth
  cost: 3
  actions: 3
  range: 30 ft
  target: A bank of earth
  area: true
  duration: { type: minutes, formula: "10" }
  resist: { by: none }
  enhancements:
    - { id: length, label: +5 ft length, cost: 1 }
  figures:
    - { label: Length, formula: "10", perStep: "5", enhancement: length, unit: ft }
    - { label: Hit points of each 5 ft, formula: 15 + might }
  notes:
    - text: "It gives cover: +4 AC, or +2 on a defense roll."
