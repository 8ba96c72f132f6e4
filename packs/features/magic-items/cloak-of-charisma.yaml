name: Cloak of Charisma
type: feature
img: systems/channeling/icons/crimson/cloak.svg
system:
  source: { name: System Reference Document 3.5 }
  description:
    value: >-
      Heads turn when this cloak enters a room. Its wearer has a +4 enhancement bonus to Charisma, which can raise the
      channeling check and maximum DC but never the incantations a minute.
  category: magicItem
  bonuses:
    - { stat: cha, type: enhancement, formula: "4" }
