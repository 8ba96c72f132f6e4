import { percent, sayCount, signed } from "../language";
import { breakdownTooltip } from "./breakdown";
import { describeDuration, describeResistance } from "./facts";

/** Lets templates put numbers and parts of an action into words. Each returns plain text, which they escape. */
export function registerTemplateWords(): void {
  Handlebars.registerHelper({
    "channeling-signed": signed,
    "channeling-percent": percent,
    "channeling-count": (key: string, count: number) => sayCount(key, count),
    "channeling-breakdown": breakdownTooltip,
    "channeling-duration": describeDuration,
    "channeling-resistance": describeResistance,
  });
}
