export async function openImport(options: { actor?: Actor.Implementation } = {}): Promise<void> {}
