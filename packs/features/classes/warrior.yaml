name: Warrior
type: class
img: systems/channeling/icons/steel/crossed-swords.svg
system:
  source: { name: System Reference Document 3.5 }
  description:
    value: >-
      Guards, raiders and soldiers who trust steel over sorcery. Warrior levels count toward character level and not
      toward channeler level.


      **Hit die** d8. **Proficient with** simple and martial weapons, all armor and shields. On the sheet, type a base
      attack equal to the level, a base Fortitude save of 2 + half the level, and a third of the level for Reflex and
      Will.
