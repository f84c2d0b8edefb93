"""All the screens (the home screen, the dialogs and the card tables), and the code that opens them."""
