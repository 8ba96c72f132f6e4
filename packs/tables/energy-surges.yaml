name: Energy Surges
img: systems/channeling/icons/lightning/lightning-dissipation.svg
description: >-
  House content, not the publisher's table: edit it or replace it as you like. Roll when a spell is channeled with an
  untrained skill, or with the skill of another energy. The spell still resolves. Low rolls hurt and high rolls help.
formula: 1d20
results:
  - { range: [1, 1], name: Backlash, description: You take 2d6 damage of the spell's energy. }
  - { range: [2, 2], name: Blank Moment, description: You are dazed until the end of your next turn. }
  - range: [3, 3]
    name: Essence Leak
    description: You lose 1d4 more essence, or all you have left if that is less.
  - range: [4, 4]
    name: Spillover
    description: You and everyone within 5 ft take 1d4 damage of the spell's energy.
  - { range: [5, 5], name: Recoil, description: You are thrown 5 ft back and land prone. }
  - range: [6, 6]
    name: Numb Hands
    description: You drop what you hold, and take -2 on magic accuracy until the end of your next turn.
  - { range: [7, 7], name: Lost Voice, description: You cannot speak for 1d4 rounds. }
  - { range: [8, 8], name: Queasy, description: You are sickened for 1d4 rounds. }
  - { range: [9, 9], name: Beacon, description: You glow like a torch for 1 minute and cannot hide. }
  - { range: [10, 10], name: Boom, description: A crack like thunder is heard by everything within 300 ft. }
  - { range: [11, 11], name: Lights Out, description: Every ordinary flame within 30 ft goes out. }
  - range: [12, 12]
    name: Stained
    description: Your eyes and hair take the color of the spell's energy until you next rest.
  - range: [13, 13]
    name: Loose Gravity
    description: Small unattended objects within 10 ft float for 1 minute.
  - range: [14, 14]
    name: Haze
    description: Fog fills 10 ft around you for 1 round. Everyone inside is concealed.
  - range: [15, 15]
    name: Sidestep
    description: You vanish and reappear in a free space 10 ft away, in a direction the GM rolls.
  - range: [16, 16]
    name: Afterimage
    description: You gain +2 on defense rolls and AC until your next turn starts.
  - { range: [17, 17], name: Hardened Shell, description: You gain 1d6 temporary hit points. }
  - { range: [18, 18], name: Quickened, description: You have one more action this turn. }
  - { range: [19, 19], name: Refund, description: You regain the essence that the spell cost. }
  - range: [20, 20]
    name: Perfect Flow
    description: The spell's damage or healing is doubled. If it has neither, it lasts twice as long.
