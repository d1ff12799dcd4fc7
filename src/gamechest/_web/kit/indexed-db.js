/** IndexedDB's requests as promises. */

/** @template Value @param {IDBRequest<Value>} request @returns {Promise<Value>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
