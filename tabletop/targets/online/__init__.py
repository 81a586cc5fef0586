"""What the modules for VirtualTabletop.io, VASSAL and Tabletop Simulator have in common."""
