"""Our own drawings. Pillow is imported only by the modules that draw."""
