"""`clown print`: the games as a PDF of rules, and of cards to cut out."""
