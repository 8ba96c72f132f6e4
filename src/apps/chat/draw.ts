export async function drawMessage(m: ChatMessage.Implementation, h: HTMLElement): Promise<void> {}
