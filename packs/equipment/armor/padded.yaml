name: Padded
type: armor
img: systems/channeling/icons/gold/armor-vest.svg
system:
  description:
    value: >-
      A thick quilted coat. It turns a glancing blow and hardly slows the hands.
  source: { name: 3.5 SRD, note: The magic accuracy penalty is ours. }
  ac: 1
  maxDex: 8
  failure: 5
  price: 5
  weight: 10
