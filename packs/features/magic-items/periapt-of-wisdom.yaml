name: Periapt of Wisdom
type: feature
img: systems/channeling/icons/water/gem-pendant.svg
system:
  source: { name: System Reference Document 3.5 }
  description:
    value: >-
      The world seems slower and plainer with this pendant at your throat. Its wearer has a +2 enhancement bonus to
      Wisdom, which can raise the channeling check and maximum DC but never the incantations a minute.
  category: magicItem
  bonuses:
    - { stat: wis, type: enhancement, formula: "2" }
