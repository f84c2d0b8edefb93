"""The parts that every game uses to draw its card table: layout, sprites, dragging and painting."""
