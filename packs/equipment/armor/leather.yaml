name: Leather
type: armor
img: systems/channeling/icons/earth/leather-vest.svg
system:
  description:
    value: >-
      Hardened leather over the chest and shoulders, cheap and quiet enough for scouts.
  source: { name: 3.5 SRD, note: The magic accuracy penalty is ours. }
  ac: 2
  maxDex: 6
  failure: 10
  price: 10
  weight: 15
