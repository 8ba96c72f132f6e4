name: Cold Snap
type: incantation
img: systems/channeling/icons/frost/snowflake-2.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      Midwinter falls in a circle around you. Breath smokes, fingers stiffen, and the cold drags at every limb but
      yours.
  sphere: nature
  descriptors: [weather]
  dc: 9
  range: 30 ft
  target: 30-ft spread centered on you
  area: true
  duration: { type: aura }
  resist: { by: save, save: fort }
  damage:
    - { formula: 1d6, harm: nonlethal }
  effects:
    - name: Fatigued
      lingering: true
      conditions: [fatigued]
  enhancements:
    - { id: metal, label: Chill metal armor, cost: 6, max: "1" }
    - { id: mile, label: 1-mile area, cost: 12, max: "1" }
  figures:
    - { label: Spread, formula: "30", unit: ft, without: mile }
    - { label: Spread, formula: "1", unit: mile, with: mile }
  notes:
    - text: Cold resistance is added to the save. The channeler and anyone immune to cold are spared.
    - { text: "An unconscious creature takes the damage as lethal, every round." }
    - { with: metal, text: Metal armor in the area suffers chill metal. }
