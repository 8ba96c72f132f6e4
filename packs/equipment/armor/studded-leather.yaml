name: Studded Leather
type: armor
img: systems/channeling/icons/earth/leather-armor.svg
system:
  description:
    value: >-
      A supple jack set with rivets that catch an edge before it bites.
  source: { name: 3.5 SRD, note: The magic accuracy penalty is ours. }
  ac: 3
  maxDex: 5
  checkPenalty: -1
  failure: 15
  price: 25
  weight: 20
