name: Undergrowth
type: incantation
img: systems/channeling/icons/nature/high-grass.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      Years of brush and bramble spring up in a breath. The plants are real, and go on living where the soil allows.
  sphere: nature
  descriptors: [plant]
  dc: 5
  range: 30 ft
  target: 10-ft square
  area: true
  enhancements:
    - { id: squares, label: +2 light squares, cost: 2 }
    - { id: heavy, label: Heavy undergrowth, cost: 5, max: "1" }
    - { id: thicket, label: +2 heavy squares, cost: 3, requires: heavy }
  figures:
    - label: Light 5-ft squares
      formula: "4"
      perStep: "2"
      enhancement: squares
      without: heavy
    - { label: Heavy 5-ft squares, formula: "4", perStep: "2", enhancement: thicket, with: heavy }
    - { label: Miss chance, formula: "20", perStep: "10", enhancement: heavy, unit: "%" }
    - { label: Movement per square, formula: "2", perStep: "2", enhancement: heavy, unit: squares }
    - label: Added to Tumble and Move Silently DCs
      formula: "2"
      perStep: "3"
      enhancement: heavy
  notes:
    - with: heavy
      text: >-
        Nobody can run or charge through it, and it gives a +5 circumstance bonus on Hide. Only heavy squares enlarge
        it.
