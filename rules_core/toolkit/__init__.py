"""Declares a tool once; its form, link parameters, command, validation and help all follow from that."""
