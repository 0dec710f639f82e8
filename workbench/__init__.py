"""The application without a screen: capture, the open preset and take, storage and formats."""
