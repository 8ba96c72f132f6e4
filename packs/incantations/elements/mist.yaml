name: Mist
type: incantation
img: systems/channeling/icons/water/fog.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      You wring a bank of gray vapor out of the air. Friend and foe alike blur into outlines inside it.
  sphere: elements
  descriptors: [water]
  dc: 7
  range: 30 ft
  target: 30-ft spread
  area: true
  duration: { type: aura }
  attack: no
  effects:
    - conditions: [concealed]
  enhancements:
    - { id: thicker, label: +10% miss chance, cost: 5, max: "3" }
  figures:
    - { label: Miss chance, formula: "20", perStep: "10", enhancement: thicker, unit: "%" }
