import type { Request } from "../../play/use";
export async function askHowToUse(m: Item.Implementation, r: Request): Promise<Request | null> {
  return r;
}
