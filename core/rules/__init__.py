"""The rules that turn controls into actions and decide which of them fire."""
