"""Thin views. A request goes load, interpret, apply, save, render."""
