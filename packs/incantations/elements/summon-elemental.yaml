name: Summon Elemental
type: incantation
img: systems/channeling/icons/water/spark-spirit.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      A long call draws a living piece of one element to your side. It fights at once, and comes apart if it strays
      from you.
  sphere: elements
  descriptors: [air, earth, fire, water]
  dc: 10
  action: round
  range: 30 ft
  target: One summoned elemental
  duration: { type: aura }
  ending: What you summoned vanishes.
  enhancements:
    - { id: size, label: +1 size, cost: 4, max: "5" }
    - { id: more, label: +1 elemental, cost: 7 }
  figures:
    - label: Size
      formula: "1"
      perStep: "1"
      enhancement: size
      ladder: Small, Medium, Large, Huge, Greater, Elder
    - { label: Elementals, formula: "1", perStep: "1", enhancement: more }
  notes:
    - text: >-
        Pick one element, which is the only descriptor that applies. Its elementals act on the channeler's turn,
        starting with this one.
    - { text: The aura ends if an elemental is more than 30 ft from the channeler. }
