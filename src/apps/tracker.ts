export function registerTracker(): void {}
