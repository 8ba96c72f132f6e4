name: Darkness
type: incantation
img: systems/channeling/icons/shadow/night-sky.svg
system:
  source:
    name: Dreamscarred Press
    note: Its sphere and descriptors are not known. Astrology is our reading.
  description:
    value: >-
      You pull down a patch of the black between the stars. Even eyes made for caves lose their edge in it.
  sphere: astrology
  dc: 7
  range: 30 ft
  target: 10-ft radius spread
  area: true
  duration: { type: aura }
  attack: no
  effects:
    - conditions: [concealed]
  enhancements:
    - { id: deeper, label: +10% miss chance, cost: 3, max: "3" }
    - { id: wide, label: +5 ft radius, cost: 2 }
  figures:
    - { label: Miss chance, formula: "20", perStep: "10", enhancement: deeper, unit: "%" }
    - { label: Radius, formula: "10", perStep: "5", enhancement: wide, unit: ft }
  notes:
    - text: >-
        The area is shadowy, to darkvision too. A magical light shines in it only by winning an opposed level check.
