name: Forked Lightning
type: spell
img: systems/channeling/icons/lightning/lightning-branches.svg
system:
  description:
    value: >-
      One stroke splits in the air and seeks several foes. A single attack roll serves for them all.
  source: { name: Channeling, original: true }
  energy: lightning
  cost: 4
  range: 60 ft
  target: Two creatures
  resist: { by: magicAttack }
  damage:
    - formula: 1d10 + agility
  enhancements:
    - { id: targets, label: +1 creature, max: "4", stepsPerAction: 2 }
  figures:
    - { label: Creatures, formula: "2", perStep: "1", enhancement: targets }
