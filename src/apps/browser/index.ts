export function registerBrowser(): void {}
export async function openBrowser(options: { actor?: Actor.Implementation; type?: string } = {}): Promise<void> {}
