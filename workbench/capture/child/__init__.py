"""The capture process: polls SDL on its main thread, and reports through its standard output."""
