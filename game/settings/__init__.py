"""The settings page, and Clear saved data. The settings are declared in `play/settings.py`."""
