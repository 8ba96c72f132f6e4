name: Control Light
type: incantation
img: systems/channeling/icons/photonic/candle-light.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      A flame's glow swells or shrinks at your whim. A candle can light a hall, or a bonfire keep its secret.
  sphere: astrology
  descriptors: [light]
  dc: 3
  range: 60 ft
  target: One light source
  duration: { type: aura }
  enhancements:
    - { id: lights, label: +1 light, cost: 1 }
    - { id: magical, label: Magical lights too, cost: 4, max: "1" }
  figures:
    - { label: Lights, formula: "1", perStep: "1", enhancement: lights }
    - { label: Greatest change to bright and dim radius, formula: 10 * modifier, unit: ft }
  notes:
    - { without: magical, text: Only mundane lights respond. }
    - with: magical
      text: A magical light takes an opposed level check. Innate light never responds.
