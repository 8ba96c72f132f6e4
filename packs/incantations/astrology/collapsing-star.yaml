name: Collapsing Star
type: incantation
img: systems/channeling/icons/force/black-hole-bolas.svg
system:
  source: { name: Channeling, original: true }
  description:
    value: >-
      You light a star the size of a seed and let it die. Everything nearby falls toward the place where it was.
  sphere: astrology
  descriptors: [force]
  dc: 37
  action: full
  range: 120 ft
  target: 20-ft radius burst
  area: true
  resist: { by: save, save: fort, result: half }
  damage:
    - { formula: 13d6, perStep: 1d6, enhancement: dice, type: force }
  enhancements:
    - { id: dice, label: +1d6 force, cost: 2 }
    - { id: pull, label: +10 ft of pull, cost: 1, max: "1" }
  figures:
    - { label: Pull, formula: "10", perStep: "10", enhancement: pull, unit: ft }
  notes:
    - { text: "Creatures that fail the save, and loose objects, are pulled toward the center." }
