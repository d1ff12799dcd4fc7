/**
 * Addresses are written as the server has them. The pocket edition lies under any path of a host
 * that knows no routes, so there every page is `page.html`, with its address as the query.
 */

const ROOT = new URL("../../../", import.meta.url).pathname;

export const isPocket = globalThis.document?.documentElement.dataset.edition === "pocket";

/** @param {string} path Such as `/_static/_web/main.js`. */
export const fileUrl = (path) => ROOT + path.slice(1);

/** @param {string} address Such as `/past?game=chess`. */
export const pageUrl = (address) => (isPocket ? `${ROOT}page.html?${address}` : address);

/** @returns {{pathname: string, search: string}} */
export const currentAddress = () =>
  isPocket ? new URL(location.search.slice(1), location.origin) : location;

/** @param {string} address */
export const goTo = (address) => location.assign(pageUrl(address));
