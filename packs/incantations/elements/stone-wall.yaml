name: Stone Wall
type: incantation
img: systems/channeling/icons/earth/stone-wall.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      Bare rock heaves up into a standing slab. What rises is ordinary stone, and it stays until someone knocks it
      down.
  sphere: elements
  descriptors: [earth]
  dc: 5
  range: 60 ft
  target: One wall
  area: true
  enhancements:
    - { id: squares, label: +1 square of wall, cost: 2 }
  figures:
    - { label: 5-ft squares, formula: "1", perStep: "1", enhancement: squares }
    - { label: Thickness, formula: "5", unit: in }
  notes:
    - text: It rises upright from unworked stone only. Roll to see on which side anyone standing there ends up.
