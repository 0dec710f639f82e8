"""The C# runtime: the sources in `runtime/`, and those made from the core's declarations."""
