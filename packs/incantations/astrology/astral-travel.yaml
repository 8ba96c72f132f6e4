name: Astral Travel
type: incantation
img: systems/channeling/icons/astral/teleport.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      You take one step among the stars and come down exactly where you meant to. Whatever you can carry comes along.
  sphere: astrology
  dc: 5
  range: 10 ft
  target: You
  personal: true
  enhancements:
    - { id: passengers, label: +1 Medium passenger, cost: 2 }
    - { id: farther, label: Ten times the range, cost: 5 }
    - { id: plane, label: Reach the Astral Plane, cost: 10, max: "1" }
  figures:
    - label: Range
      formula: "10"
      perStep: "10"
      enhancement: farther
      multiplies: true
      unit: ft
    - { label: Medium passengers, perStep: "1", enhancement: passengers, with: passengers }
  notes:
    - { text: Arriving inside something solid deals 1d6 damage and shunts the traveler to open space. }
    - { with: passengers, text: A passenger counts double for each size above Medium. }
    - { with: plane, text: The journey may end on the Astral Plane. }
