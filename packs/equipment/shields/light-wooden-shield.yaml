name: Light Wooden Shield
type: armor
img: systems/channeling/icons/earth/round-shield.svg
system:
  description:
    value: >-
      A small board shield. The hand behind it can carry something, but not fight with it.
  source: { name: 3.5 SRD, note: The magic accuracy penalty is ours. }
  category: shield
  ac: 1
  checkPenalty: -1
  failure: 5
  price: 3
  weight: 5
