"""Vectors -> class scores. A head is a module here whose `HEAD` names its class."""
