"""The pocket edition: the server's own routes and store, run by Pyodide in a browser.

`web/` has the shell around the page and its workers, and `scripts/pocket` builds the site.
"""
