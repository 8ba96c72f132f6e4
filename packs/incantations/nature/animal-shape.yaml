name: Animal Shape
type: incantation
img: systems/channeling/icons/nature/bear-head.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      You drop to all fours, or take wing, as a true animal with all its senses. Paws and beaks are no good for
      channeling unless you prepare for it.
  sphere: nature
  descriptors: [animal]
  dc: 10
  range: Personal
  target: You
  personal: true
  duration: { type: aura }
  ending: You return to your own shape.
  effects:
    - { self: true, without: attuned, rule: noChanneling }
    - { self: true, with: attuned }
  enhancements:
    - { id: larger, label: +1 Hit Die, cost: 1 }
    - { id: attuned, label: Channel animal incantations, cost: 4, max: "1" }
  figures:
    - { label: Most Hit Dice, formula: "5", perStep: "1", enhancement: larger }
  notes:
    - text: The animal never has more Hit Dice than the channeler. Changing back takes a standard action.
    - with: attuned
      text: Only incantations with the animal descriptor can be channeled in this shape.
