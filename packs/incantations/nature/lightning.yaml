name: Lightning
type: incantation
img: systems/channeling/icons/lightning/focused-lightning.svg
system:
  source: { name: Dreamscarred Press, note: Extra dice are added on top of a storm bolt. }
  description:
    value: >-
      A white thread of lightning joins your hand to one creature. Under a [Windstorm](incantations/windstorm) you can
      borrow the sky's far wilder charge.
  sphere: nature
  descriptors: [electricity, weather]
  dc: 5
  range: 30 ft
  target: One creature
  resist: { by: save, result: half }
  damage:
    - { formula: 1d8, perStep: 1d8, enhancement: dice, type: electricity }
  enhancements:
    - { id: dice, label: +1d8 electricity, cost: 2 }
    - { id: storm, label: Storm bolt, cost: 8, max: "1" }
  notes:
    - with: storm
      text: >-
        Only in a windstorm. The bolt is 1d10 d8s, of which the card has rolled the first: roll the others and raise
        the amount.
