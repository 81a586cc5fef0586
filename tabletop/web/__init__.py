"""Private: the local web server. Its routes are listed in docs/browser.md."""
