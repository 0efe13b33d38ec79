"""What the desk needs to know about the server that it runs on."""
