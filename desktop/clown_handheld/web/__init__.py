"""`clown web`: the drive in a browser, as one page or as an app. See docs/web.md."""
