name: Rain
type: incantation
img: systems/channeling/icons/water/raining.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      Clouds knot overhead and let go all at once. The downpour drowns torches, spoils archery and hides what moves in
      it.
  sphere: nature
  descriptors: [weather]
  dc: 7
  range: 30 ft
  target: 30-ft spread
  area: true
  duration: { type: aura }
  enhancements:
    - { id: mile, label: 1-mile range and area, cost: 12, max: "1" }
  figures:
    - { label: Range and spread, formula: "30", unit: ft, without: mile }
    - { label: Range and spread, formula: "1", unit: mile, with: mile }
  notes:
    - text: >-
        Creatures in it see half as far and take -4 on Spot and Search. For flames, missiles and Listen, it is a
        severe wind.
