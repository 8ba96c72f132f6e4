name: Twin Incantation
type: feature
img: systems/channeling/icons/gold/gemini.svg
system:
  source: { name: Dreamscarred Press }
  description:
    value: >-
      For +8 DC, one channeling takes effect twice, with the same targets and the same choices. Each half is saved
      against separately. Pick it in the Channel dialog.
  rule: twin
