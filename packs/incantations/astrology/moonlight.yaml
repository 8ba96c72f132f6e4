name: Moonlight
type: incantation
img: systems/channeling/icons/astral/moon.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      A pool of silver light gathers under any roof or sky. With more effort it is true enough to trouble a werewolf.
  sphere: astrology
  descriptors: [light]
  dc: 7
  range: 30 ft
  target: 10-ft spread
  area: true
  duration: { type: aura }
  enhancements:
    - { id: wide, label: +5 ft radius, cost: 2 }
    - { id: full, label: Full moon, cost: 4, max: "1" }
  figures:
    - { label: Bright light, formula: "10", perStep: "5", enhancement: wide, unit: ft }
    - { label: Dim light out to, formula: "20", perStep: "10", enhancement: wide, unit: ft }
  notes:
    - { with: full, text: Whatever answers to a full moon answers to this light. }
