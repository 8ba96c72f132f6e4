name: Entangling Plants
type: incantation
img: systems/channeling/icons/nature/curling-vines.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      Grass and roots wake and grope for ankles. Even a creature that slips their grip has to wade. On bare ground,
      start with [Growth Aura](incantations/growth-aura).
  sphere: nature
  descriptors: [plant]
  dc: 5
  range: 30 ft
  target: Plants in a 5-ft square
  area: true
  duration: { type: aura }
  resist: { by: save, result: partial }
  effects:
    - conditions: [entangled]
    - name: Half speed
      on: resisted
      conditions: [slowed]
  enhancements:
    - { id: squares, label: +1 square, cost: 2 }
    - { id: grip, label: +1 to save and escape DCs, cost: 2, difficulty: 1 }
  figures:
    - { label: 5-ft squares, formula: "1", perStep: "1", enhancement: squares }
    - { label: Strength DC to escape, formula: "20", perStep: "1", enhancement: grip }
  notes:
    - text: >-
        The area must have plants in it, and becomes light undergrowth. Breaking free takes a full-round action.
    - { text: Trigger it on each of the channeler's turns against those still inside. }
