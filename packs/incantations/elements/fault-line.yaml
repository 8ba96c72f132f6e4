name: Fault Line
type: incantation
img: systems/channeling/icons/earth/earth-crack.svg
system:
  source: { name: Channeling, original: true }
  description:
    value: >-
      You stamp once, and a crack runs away from your heel, gapes and slams shut. Whatever stood along it is left
      sprawled in broken ground.
  sphere: elements
  descriptors: [earth]
  dc: 32
  action: full
  range: 120 ft
  target: Creatures on the ground in a 120-ft line
  area: true
  resist: { by: save, result: half }
  damage:
    - { formula: 13d6, perStep: 1d6, enhancement: dice, type: bludgeoning }
  effects:
    - name: Prone
      conditions: [prone]
  enhancements:
    - { id: dice, label: +1d6 bludgeoning, cost: 2 }
    - { id: wide, label: +5 ft of width, cost: 4 }
  figures:
    - { label: Width, formula: "5", perStep: "5", enhancement: wide, unit: ft }
  notes:
    - text: The line becomes dense rubble. Walls that cross it take the full damage, ignoring hardness.
