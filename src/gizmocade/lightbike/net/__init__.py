"""Light Bike between computers. Only `transport` has sockets or a clock."""
