/** Text that survives a reload of this tab. A browser may forbid that, and the page must still work. */

export function keep(key: string, text: string): void {
  try {
    sessionStorage.setItem(`knightpath.${key}`, text);
  } catch (error) {
    console.warn(`The ${key} will not survive a reload.`, error);
  }
}

export function kept(key: string): string | null {
  try {
    return sessionStorage.getItem(`knightpath.${key}`);
  } catch {
    return null;
  }
}

export function forget(key: string): void {
  if (kept(key) !== null) sessionStorage.removeItem(`knightpath.${key}`);
}
