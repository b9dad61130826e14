// What the server has not yet taken is kept in the tab, so that it outlives a reload.

export const recall = (name) => JSON.parse(sessionStorage.getItem(name));

export const forget = (name) => sessionStorage.removeItem(name);

export function keep(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    // A list too long for the browser's store is still sent to the server.
  }
}
