"""QUIC, sockets and the real clock, which carry links between computers."""
