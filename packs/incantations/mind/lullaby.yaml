name: Lullaby
type: incantation
img: systems/channeling/icons/mind/night-sleep.svg
system:
  source: { name: Channeling, original: true }
  description:
    value: >-
      You hum a tune that everyone half remembers from the cradle. Listeners forget what they were doing, and if you
      sing well enough they lie down.
  sphere: mind
  descriptors: [mind-affecting, sonic]
  dc: 18
  action: round
  range: 30 ft
  target: Other creatures in a 15-ft radius
  area: true
  duration: { type: aura }
  upkeep: move
  ending: The listeners come to their senses.
  resist: { by: save, save: will }
  effects:
    - without: sleep
      conditions: [fascinated]
    - with: sleep
      name: Asleep
      conditions: [unconscious]
  enhancements:
    - { id: wide, label: +5 ft radius, cost: 2 }
    - { id: sleep, label: Listeners fall asleep, cost: 12, max: "1" }
  figures:
    - { label: Radius, formula: "15", perStep: "5", enhancement: wide, unit: ft }
  notes:
    - { text: Remove the effect from a listener who is hurt or shaken awake. }
