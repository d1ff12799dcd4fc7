/**
 * Starts the page, or says that the browser is too old for it. Any browser must be able to parse
 * this file, so it is ES5 and not a module.
 */

if (
  // The last to come, of all that the page needs: to Safari 15.5, Chrome 108 and Firefox 121.
  "inert" in document.body &&
  CSS.supports("height", "1dvh") &&
  CSS.supports("selector(:has(a))")
) {
  document.head.appendChild(
    Object.assign(document.createElement("script"), {
      type: "module",
      src: /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(
        /start.js$/,
        "main.js"
      ),
    })
  );
} else {
  document.getElementsByTagName("main")[0].outerHTML =
    document.getElementsByTagName("template")[0].innerHTML;
}
