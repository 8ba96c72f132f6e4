name: Feral Shape
type: incantation
img: systems/channeling/icons/nature/werewolf.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      You let the beast halfway out. Your hide thickens and you sprout fangs, claws or stranger gifts, at some cost to
      clear thought.
  sphere: nature
  descriptors: [animal]
  dc: 7
  range: Personal
  target: You
  personal: true
  duration: { type: aura }
  effects:
    - self: true
      bonuses:
        - stat: ac
          type: naturalArmor
          formula: modifier / 2
          perStep: modifier - modifier / 2
          enhancement: hide
        - { stat: channelingCheck, formula: "-4" }
  enhancements:
    - { id: hide, label: Full modifier to natural armor, cost: 2, max: "1" }
    - { id: savage, label: Weapons one size larger, cost: 3, max: "1" }
    - { id: both, label: A weapon and a gift, cost: 4, max: "1" }
  figures:
    - { label: Bite or tail, formula: "1", perStep: "1", enhancement: savage, ladder: "1d6, 1d8" }
    - label: Two claws (half Strength)
      formula: "1"
      perStep: "1"
      enhancement: savage
      ladder: 1d4, 1d6
  notes:
    - { without: both, text: "Pick one: bite, claws, tail, water breathing or scent." }
    - { with: both, text: "Pick bite, claws or tail, and also water breathing or scent." }
