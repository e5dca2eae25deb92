"""Settings, Your data and Privacy. The settings are declared in `play/settings.py`."""
