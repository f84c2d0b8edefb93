"""Home, the dialogs and the tables, and the ways between them."""
