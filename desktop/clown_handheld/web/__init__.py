"""`clown web`: the drive in a browser, as one offline page. See docs/web.md."""
