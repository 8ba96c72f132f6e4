name: Heat Wave
type: incantation
img: systems/channeling/icons/fire/heat-haze.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      The air around you shimmers like a desert noon. You stay cool while everyone else wilts, the armored first.
  sphere: nature
  descriptors: [weather]
  dc: 7
  range: 30 ft
  target: 30-ft spread centered on you
  area: true
  duration: { type: aura }
  resist: { by: save, save: fort }
  damage:
    - { formula: 1d4, harm: nonlethal }
  effects:
    - name: Fatigued
      lingering: true
      conditions: [fatigued]
  enhancements:
    - { id: metal, label: Heat metal armor, cost: 6, max: "1" }
    - { id: mile, label: 1-mile area, cost: 12, max: "1" }
  figures:
    - { label: Spread, formula: "30", unit: ft, without: mile }
    - { label: Spread, formula: "1", unit: mile, with: mile }
  notes:
    - text: >-
        Armor or heavy clothing is -4 on the save, and fire resistance is added to it. The channeler and anyone immune
        to fire are spared.
    - { text: "An unconscious creature takes the damage as lethal, every round." }
    - { with: metal, text: Metal armor in the area suffers heat metal. }
