"""Django's sessions, made safe for requests that overlap and for several devices."""
