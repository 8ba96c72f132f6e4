name: Gravity Pull
type: incantation
img: systems/channeling/icons/force/gravitation.svg
system:
  source:
    name: Dreamscarred Press
    note: Its sphere and descriptors are not known. Astrology is our reading.
  description:
    value: >-
      The world takes a jealous interest in one creature. Wings labor, and every leap ends early.
  sphere: astrology
  dc: 7
  range: 30 ft
  target: One Medium or smaller creature
  duration: { type: aura }
  resist: { by: save, save: fort }
  effects:
    - { name: Weighed down }
  enhancements:
    - { id: size, label: +1 size, cost: 2, max: "4" }
    - { id: targets, label: +1 target, cost: 4 }
  figures:
    - label: Largest size
      formula: "1"
      perStep: "1"
      enhancement: size
      ladder: Medium, Large, Huge, Gargantuan, Colossal
    - { label: Targets, formula: "1", perStep: "1", enhancement: targets }
  notes:
    - { text: "Trigger a save each round for a flier, which drops 30 ft on a failure." }
    - { text: A jump takes a save too. Missing that one by more than 5 leaves the jumper prone. }
