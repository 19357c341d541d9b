const KEY = 'rubrica-credentials';

/**
 * The entry holds no secret. It says that a refresh cookie is worth trying, and writing it tells
 * the other tabs to look again. Storage may be blocked, in which case trying is all we can do.
 */
export function hasCredentials(): boolean {
  try {
    return localStorage.getItem(KEY) !== null;
  } catch {
    return true;
  }
}

export function saveCredentials(): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ savedAt: Date.now() }));
  } catch {
    // This tab's session works without the entry.
  }
}

export function clearCredentials(): void {
  try {
    localStorage.removeItem(KEY);
  } catch {
    // Blocked storage holds no entry.
  }
}

/** Fires for changes that another tab makes, never for this tab's own. */
export function onCredentialsChanged(listener: () => void): void {
  window.addEventListener('storage', ({ key }) => {
    if (key === KEY || key === null) listener();
  });
}
