"""What a scene is made of: layout, sprites, dragging and paint. It names no game."""
