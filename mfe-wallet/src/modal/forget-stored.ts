/** What the library would reconnect to, and what it knows of the last e-mail wallet. */
const REMEMBERED = /^@w3m\/(wallet_id|connected_)|^@w3m-storage\/|^WALLETCONNECT_DEEPLINK_CHOICE$/;
const DATABASE = 'WALLET_CONNECT_V2_INDEXED_DB';
const STORE = 'keyvaluestorage';

/** Emptied and not deleted, since another tab that has it open would block a deletion. */
function clearSessions(): Promise<void> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(new Error(`Could not open ${DATABASE}`));
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, 'readwrite');
      transaction.objectStore(STORE).clear();
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(new Error(`Could not empty ${DATABASE}`));
      opening.result.close();
    };
  });
}

/** The library resumes its last connection, which on a shared phone is someone else's. */
export async function forgetStored(): Promise<void> {
  for (const key of Object.keys(localStorage)) {
    if (REMEMBERED.test(key)) localStorage.removeItem(key);
  }
  await clearSessions();
}
