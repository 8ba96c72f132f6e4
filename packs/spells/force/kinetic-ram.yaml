name: Kinetic Ram
type: spell
img: systems/channeling/icons/force/push.svg
system:
  description:
    value: >-
      A blunt column of force drives one foe back a pace. A perfect strike throws it off its feet.
  source: { name: Channeling, original: true }
  energy: force
  cost: 3
  range: 30 ft
  target: One creature
  resist: { by: magicAttack }
  damage:
    - formula: 1d12 + might
  effects:
    - { name: Bowled over, on: critical, rounds: "1", conditions: [prone] }
  critical: { text: The target is thrown twice as far and lands prone. }
  enhancements:
    - { id: push, label: +5 ft push, cost: 1, max: "4" }
  figures:
    - { label: Push on a hit, formula: "5", perStep: "5", enhancement: push, unit: ft }
