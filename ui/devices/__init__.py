"""The Devices workspace and the on-screen pad."""
