name: Energy Bolt (Photonic)
type: spell
img: systems/channeling/icons/photonic/ringed-beam.svg
system:
  description:
    value: >-
      Light gathers at your fingertip and leaves it as a scorching thread.
  source:
    name: Pack Goblin Games
    note: Modeled on the published chrono bolt. The cost, range and statistic are ours.
  energy: photonic
  cost: 1
  range: 30 ft
  target: One creature
  resist: { by: magicAttack }
  damage:
    - formula: 1d8 + persona
