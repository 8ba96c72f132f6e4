name: Nexus
type: class
img: systems/channeling/icons/astral/magic-swirl.svg
system:
  source:
    name: Dreamscarred Press
    note: Its base attack, base saves and number of incantations were not available to us. Type the first two on the sheet.
  description:
    value: >-
      A nexus is a place where magic meets, and happens to be a person. Its levels are channeler levels. Choose
      Charisma or Wisdom as the channeling ability, and add [Soul Opening](features/soul-opening) and [Magic
      Sensitivity](features/magic-sensitivity).


      **Hit die** d4. **Starting gold** 3d4 × 10 gp. **Proficient with** simple weapons, but no armor or shields.


      **Class skills** Concentration, Craft, Knowledge (arcana, nature, the planes, psionics), Listen, Profession,
      Psicraft, Sense Motive, Speak Language, Spellcraft, Spot, Survival, Use Magic Device, Use Psionic Device.
  channeler: true
