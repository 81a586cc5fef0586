"""What our games add to a plain table in VirtualTabletop.io."""
