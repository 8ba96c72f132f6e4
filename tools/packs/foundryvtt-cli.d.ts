/** The part of Foundry's CLI that the build uses. The package has no types of its own. */
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sources: string, pack: string): Promise<void>;
  export function extractPack(pack: string, sources: string): Promise<void>;
}
