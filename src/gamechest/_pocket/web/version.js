/** What `scripts/pocket` knows of a site. It writes the site's own copy of this file. */

/** @type {string[]} */
export const LANGUAGES = [];
