/** The routes that need no Python, so that the shelf and the set-up show while that loads. */

import { fileUrl } from "../../_web/kit/addresses.js";
import { LANGUAGES } from "./version.js";

/** A pocket has one device, and nobody to keep its key from. */
export const DEVICE_KEY = "pocket".repeat(6);

/** @param {string} wanted A list such as `uk,ru-RU,en`. */
const negotiate = (wanted) =>
  wanted
    .split(",")
    .map((each) => each.split("-")[0].toLowerCase())
    .find((code) => LANGUAGES.includes(code)) ?? "en";

/** @param {string} languages */
export const fetchCatalogue = (languages, path = "/_page/shelf") =>
  fetch(fileUrl(`${path}.${negotiate(languages)}.json`));

/** @param {object} body */
const answer = async (body) => new Response(JSON.stringify(body));

/** Null for any other route. @param {string} address */
export function answerFromFiles(address) {
  const { pathname, searchParams } = new URL(address, location.origin);
  if (/^\/_page\/(shelf|games\/[\w-]+)$/.test(pathname))
    return fetchCatalogue(searchParams.get("language") ?? "", pathname);
  if (pathname === "/_page/build") return fetchCatalogue("en");
  if (pathname.startsWith("/_page/device-key/")) return answer({ key: DEVICE_KEY });
  if (pathname.startsWith("/_page/keys/")) return answer({ keys: [] });
  return null;
}
