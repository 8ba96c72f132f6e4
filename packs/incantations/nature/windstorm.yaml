name: Windstorm
type: incantation
img: systems/channeling/icons/air/tornado.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      You stir the air until it howls. A novice scatters arrows and small animals with it, and a master takes roofs
      off.
  sphere: nature
  descriptors: [weather]
  dc: 11
  range: 30 ft
  target: 30-ft spread
  area: true
  duration: { type: aura }
  resist: { by: save, save: fort }
  enhancements:
    - { id: force, label: +1 wind category, cost: 4, max: "3" }
    - { id: mile, label: 1-mile area, cost: 12, max: "1" }
  figures:
    - label: Wind
      formula: "1"
      perStep: "1"
      enhancement: force
      ladder: Severe, Windstorm, Hurricane, Tornado
    - { label: Spread, formula: "30", unit: ft, without: mile }
    - { label: Spread, formula: "1", unit: mile, with: mile }
  notes:
    - { text: "On a failed save, the wind does what it would to a creature of that size." }
