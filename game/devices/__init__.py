"""One player on several devices: joining by a code, and leaving again."""
