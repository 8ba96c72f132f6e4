name: Wind Blast
type: incantation
img: systems/channeling/icons/air/wind-slap.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      You shove a narrow gale at one creature. For a few seconds it stands in a storm that its neighbors only hear.
  sphere: elements
  descriptors: [air]
  dc: 7
  range: 60 ft
  target: One creature
  duration: { type: rounds, formula: "1" }
  resist: { by: save, save: fort }
  effects:
    - { name: Buffeted }
  enhancements:
    - { id: force, label: +1 wind category, cost: 4, max: "3" }
  figures:
    - label: Wind
      formula: "1"
      perStep: "1"
      enhancement: force
      ladder: Severe, Windstorm, Hurricane, Tornado
  notes:
    - text: >-
        On a failed save, the wind does what it would to a creature of that size. A solid barrier in between stops it.
