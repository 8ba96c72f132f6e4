name: Chain Incantation
type: feature
img: systems/channeling/icons/gold/chain-lightning.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      An incantation that deals hit point damage to a single target leaps onward. One more target costs +2 DC, and +6
      DC buys up to half your channeler level of them, 10 at most. Each leap has half the damage and half the reach of
      the last, needs its own attack or save, and must find someone new.
  rule: chain
