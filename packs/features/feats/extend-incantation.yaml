name: Extend Incantation
type: feature
img: systems/channeling/icons/gold/extra-time.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      For +2 DC, an incantation lasts twice as long. The Channel dialog offers this for any that is not instantaneous,
      permanent or an aura.
  rule: extend
