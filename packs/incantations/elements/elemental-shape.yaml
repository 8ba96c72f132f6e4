name: Elemental Shape
type: incantation
img: systems/channeling/icons/fire/ifrit.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      You trade flesh for wind, rock, flame or wave. The new body is strong, but without further effort it cannot
      shape an incantation.
  sphere: elements
  descriptors: [air, earth, fire, water]
  dc: 7
  range: Personal
  target: You
  personal: true
  duration: { type: aura }
  ending: You return to your own shape.
  effects:
    - { self: true, without: attuned, rule: noChanneling }
    - { self: true, with: attuned }
  enhancements:
    - { id: size, label: +1 size, cost: 4, max: "5" }
    - { id: attuned, label: Channel that element, cost: 4, max: "1" }
  figures:
    - label: Elemental
      formula: "1"
      perStep: "1"
      enhancement: size
      ladder: Small, Medium, Large, Huge, Greater, Elder
  notes:
    - text: Pick one element, which is the only descriptor that applies. The change works as alternate form.
    - { with: attuned, text: Only incantations of that element can be channeled in this shape. }
