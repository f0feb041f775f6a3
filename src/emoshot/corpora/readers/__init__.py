"""One module per corpus format, each with `read(path) -> Reading`."""
