name: Boulder Throw
type: incantation
img: systems/channeling/icons/earth/falling-boulder.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      You heave a rock the size of a barrel in a high arc. It bursts on landing and pelts everyone nearby with shards.
  sphere: elements
  descriptors: [earth]
  dc: 9
  range: 100 ft
  target: 10-ft burst
  area: true
  resist: { by: touch, ranged: true }
  damage:
    - { formula: 1d6, perStep: 1d6, enhancement: dice, type: physical }
  enhancements:
    - { id: dice, label: +1d6 damage, cost: 2 }
    - { id: wide, label: 20-ft spread, cost: 4, max: "1" }
  figures:
    - { label: Burst, formula: "10", unit: ft, without: wide }
    - { label: Spread, formula: "20", unit: ft, with: wide }
  notes:
    - text: >-
        Aim it like a splash weapon with a 10-ft range increment. Everyone in the area where it comes down takes the
        damage: change a row's outcome to match.
