"""What anything that listens on a network needs: addresses, limits, and a thread for sockets."""
