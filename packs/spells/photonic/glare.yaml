name: Glare
type: spell
img: systems/channeling/icons/photonic/sunbeams.svg
system:
  description:
    value: >-
      Your open hand flashes white. Whoever does not look away in time sees nothing else for a round.
  source: { name: Channeling, original: true }
  energy: photonic
  cost: 4
  range: 15 ft
  target: 15-ft cone
  area: true
  duration: { type: rounds, formula: "1" }
  resist: { by: instinct, instinct: reaction }
  effects:
    - conditions: [blinded]
