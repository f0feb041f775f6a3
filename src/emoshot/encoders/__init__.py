"""Texts -> vectors. An encoder is a module here whose `ENCODER` names its class."""
