name: Channeling Affinity
type: feature
img: systems/channeling/icons/gold/glowing-hands.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      You have a knack for one incantation, with or without training. You channel at half your character level, or at
      your channeler level if that is higher. The knack adds half that level and your Wisdom or Charisma modifier to
      the check, and allows half the usual maximum DC.
  requirements: Wisdom or Charisma 13
  rule: affinity
