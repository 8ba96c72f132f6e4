name: Maximize Incantation
type: feature
img: systems/channeling/icons/gold/perspective-dice-six.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      For +4 DC, every die of an incantation's effect shows its highest face, extra dice included. Saves and opposed
      checks are still rolled. Pick it in the Channel dialog.
  rule: maximize
