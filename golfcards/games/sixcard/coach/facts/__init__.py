"""The facts that Six-card Golf's coach can give as its reason. A rank is given as its number."""
