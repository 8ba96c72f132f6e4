name: Black Ice
type: spell
img: systems/channeling/icons/frost/frozen-ring.svg
system:
  description:
    value: >-
      A glaze too thin to see spreads over the ground and takes the feet from under the unwary.
  source: { name: Channeling, original: true }
  energy: frost
  cost: 2
  range: 30 ft
  target: 10-ft square
  area: true
  duration: { type: rounds, formula: "5" }
  resist: { by: save, save: ref }
  effects:
    - { name: Slipped, rounds: "1", conditions: [prone] }
  notes:
    - text: While the ice lasts, crossing it costs double movement.
