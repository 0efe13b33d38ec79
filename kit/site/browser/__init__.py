"""The Pyodide host: the Python that runs in a static site's worker. `worker` is where the page's calls arrive."""
