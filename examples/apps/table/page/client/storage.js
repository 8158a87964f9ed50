// What outlasts a visit. If the browser forbids storage, it lasts for this visit only.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    unsaved.set(name, value);
  }
}

/** @type {(name: string) => any} Null unless it was stored as JSON. */
export function recallJson(name) {
  try {
    return JSON.parse(recall(name) ?? 'null');
  } catch {
    return null;
  }
}
