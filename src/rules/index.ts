/** The rules that macros and modules can call, also at `game.system.api.rules`. */
export { magicAttack } from "./attacks";
export { channelingCheck, channelingOdds, maxDC } from "./channeling";
export { concentrationDC } from "./concentration";
export { channelsLeft } from "./minute";
export { stackBonuses } from "./stacking";
export { parseStatBlocks } from "./stat-blocks";
